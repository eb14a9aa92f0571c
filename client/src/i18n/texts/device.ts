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
};
