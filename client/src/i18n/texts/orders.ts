export const en = {
  wanted: {
    mine: "My orders",
    pitch: "Say what you want and what you pay. The first zoo that has it sells it to you.",
    new: "New wanted order",
    post: "Post the order",
    cancel: "Cancel the order",
    kin: "Kinship",
    anyKin: "Any family",
    notKin: "Not kin to {{name}}",
    newBlood: "New blood",
    escrow:
      "The coins are set aside now, and come back if you cancel or nobody answers in {{time}}. You never get an old or ill animal.",
    others: "What other zoos want",
    loading: "Reading the orders…",
    none: "No zoo is asking for this now. Come back later, or put your animal on sale.",
    fit_one: "{{count}} of your animals fits",
    fit_other: "{{count}} of your animals fit",
    noFit: "None of yours fits. Colour, rarity and family count, and it must be neither old nor ill.",
    filled: "You filled this order.",
  },
  reserve: {
    ask: "Reserve it for one zoo",
    name: "That zoo's name or code",
    hint: "Zoos can share a name. Each player finds their own code in Settings.",
    loading: "Looking for that zoo…",
    none: "No other zoo has that name. Try a part of it.",
    ownCode:
      "Your code is {{code}}. It tells your zoo from others of its name, when a seller reserves an offer for you.",
  },
};

export const fr: typeof en = {
  wanted: {
    mine: "Mes demandes",
    pitch: "Dites ce que vous cherchez, et à quel prix. Le premier zoo qui l’a vous le vend.",
    new: "Nouvelle demande",
    post: "Publier la demande",
    cancel: "Annuler la demande",
    kin: "Parenté",
    anyKin: "Toute famille",
    notKin: "Sans parenté avec {{name}}",
    newBlood: "Sang neuf",
    escrow:
      "Les pièces sont mises de côté, et vous reviennent si vous annulez ou sans réponse d’ici {{time}}. L’animal n’est jamais vieux ni malade.",
    others: "Ce que cherchent les autres zoos",
    loading: "Lecture des demandes…",
    none: "Aucun zoo n’en demande pour l’instant. Revenez plus tard, ou mettez votre animal en vente.",
    fit_one: "{{count}} de vos animaux convient",
    fit_other: "{{count}} de vos animaux conviennent",
    noFit: "Aucun des vôtres ne convient. Couleur, rareté et famille comptent, et il ne doit être ni vieux ni malade.",
    filled: "Vous avez répondu à cette demande.",
  },
  reserve: {
    ask: "Réserver à un seul zoo",
    name: "Le nom ou le code de ce zoo",
    hint: "Des zoos peuvent avoir le même nom. Chaque joueur trouve son code dans Réglages.",
    loading: "Recherche de ce zoo…",
    none: "Aucun autre zoo ne porte ce nom. Essayez-en une partie.",
    ownCode:
      "Votre code est {{code}}. Il distingue votre zoo de ses homonymes, quand un vendeur vous réserve une offre.",
  },
};
