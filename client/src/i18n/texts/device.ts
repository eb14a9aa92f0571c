export const en = {
  offline: {
    title: "You are offline",
    why: "The game cannot be reached. Your zoo lives on without you.",
    waiting: "The gates will open by themselves when the connection is back.",
  },
  install: {
    title: "App",
    button: "Install the app",
    done: "The app is installed on this device.",
    share:
      "To install it, tap Share, then “Add to Home Screen”. Secure your zoo first: the app may ask you to sign in.",
    menu: "If this browser installs apps, its menu has “Install” or “Add to Home screen”.",
  },
  push: {
    label: "Notify me on this device",
    what: "Of a sale, a proposal, a won auction or a watched variant, while you are away. At most {{most}} a day.",
    cannot: "This browser cannot show the game's notifications.",
    installFirst: "Once installed, the app can notify you of sales and proposals.",
    blocked: "The browser has not allowed notifications. Allow them in its settings for this site.",
    hostOff: "The host of this world has turned notifications off.",
    unknownService: "The game does not know this browser's notification service. Try Firefox, Chrome, Edge or Safari.",
    failed: "That did not work. Check your connection, and try again.",
  },
};

export const fr: typeof en = {
  offline: {
    title: "Vous êtes hors ligne",
    why: "Le jeu est injoignable. Votre zoo continue de vivre sans vous.",
    waiting: "Les portes s’ouvriront toutes seules au retour de la connexion.",
  },
  install: {
    title: "Application",
    button: "Installer l’application",
    done: "L’application est installée sur cet appareil.",
    share:
      "Pour l’installer, touchez Partager, puis « Sur l’écran d’accueil ». Protégez d’abord votre zoo : l’application peut demander de vous connecter.",
    menu: "Si ce navigateur installe des applications, son menu propose « Installer » ou « Ajouter à l’écran d’accueil ».",
  },
  push: {
    label: "Me prévenir sur cet appareil",
    what: "D’une vente, d’une proposition, d’une enchère remportée ou d’une variante suivie, en votre absence. Au plus {{most}} fois par jour.",
    cannot: "Ce navigateur ne peut pas afficher les notifications du jeu.",
    installFirst: "Une fois installée, l’application peut vous prévenir des ventes et des propositions.",
    blocked: "Le navigateur n’a pas autorisé les notifications. Autorisez-les dans ses réglages pour ce site.",
    hostOff: "L’hôte de ce monde a désactivé les notifications.",
    unknownService:
      "Le jeu ne connaît pas le service de notifications de ce navigateur. Essayez Firefox, Chrome, Edge ou Safari.",
    failed: "Cela n’a pas marché. Vérifiez votre connexion et réessayez.",
  },
};
