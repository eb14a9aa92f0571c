export const en = {
  birth: {
    rare_one: "A rare birth!",
    rare_other: "{{count}} rare births!",
    variant: "New in your album",
    color: "A colour that neither parent has",
    stars: "Born with {{stars}} stars",
    see: "Go and see",
  },
  noGain: { animal_fed: "Full", animal_healed: "Cured" },
};

export const fr: typeof en = {
  birth: {
    rare_one: "Une naissance rare !",
    rare_other: "{{count}} naissances rares !",
    variant: "Nouveau dans l’album",
    color: "Une couleur qu’aucun parent n’a",
    stars: "{{stars}} étoiles dès la naissance",
    see: "Aller voir",
  },
  noGain: { animal_fed: "Plus faim", animal_healed: "Guérison" },
};
