import { describe, expect, it } from "vitest";
import { startServer } from "../../../server/test/support/server.ts";
import { hasPostgres, migratedPostgres, queryPostgres } from "../../../server/test/support/storage.ts";
import { download, submit } from "./forms.ts";
import { button, hasChromium, OFFLINE_AT_TIMES, openPage, PHONE } from "./player.ts";
import { expectUsable } from "./usable.ts";

describe.skipIf(!hasChromium || !hasPostgres)("an invited guest", () => {
  it("secures the zoo on a phone, signs in on a desktop, signs out everywhere, recovers it, and is told of a ban", async () => {
    const { DATABASE_URL } = await migratedPostgres();
    const server = await startServer({ DATABASE_URL, TIME_SCALE: "0.01", INVITE_CODES: "otter-7731,panda-0492" });
    for (const invite of [undefined, "", "otter-7731,panda-0492"]) {
      expect((await server.call("/api/guests", { body: { name: "Uninvited", invite } })).body.code).toBe(
        "invite_needed",
      );
    }

    const device = { ...OFFLINE_AT_TIMES, reducedMotion: "reduce" };
    const phone = await openPage(`${server.url}/?invite=panda-0492`, { ...device, ...PHONE });
    await submit(phone, { name: "Les Prés" });
    await button(phone, "Réglages").tap();
    expect(phone.url()).toBe(`${server.url}/`);
    await button(phone, "Protéger mon zoo").tap();
    await submit(phone, { login: "Zoé", new_password: "court" });
    await phone.getByText("Choisissez un mot de passe de 8 à 128").waitFor();
    await expectUsable(phone, "the form that secures");
    await submit(phone, { new_password: "un long secret" });
    const recovery_code = await phone.locator("code").textContent();
    expect(await download(phone, "L’enregistrer dans un fichier")).toContain(recovery_code);
    await button(phone, "Je l’ai gardé").tap();

    const desktop = await openPage(server.url, device);
    await desktop.getByLabel("Invite code").waitFor();
    await submit(desktop, { name: "A second try", invite: "otter-7731" });
    await button(desktop, "Settings").click();
    await button(desktop, "Sign in to another zoo").click();
    await desktop.getByText("A second try has no password").waitFor();
    await button(desktop, "Sign in anyway").click();
    await submit(desktop, { login: "zoé", password: "un long secret" });
    await desktop.getByRole("heading", { name: "Les Prés" }).waitFor();
    await button(desktop, "Settings").click();
    expect(JSON.parse(await download(desktop, "Download my data")).account.login).toBe("zoé");
    await button(desktop, "Sign out everywhere").click();
    await desktop.getByText("You are signed out").waitFor();
    await desktop.close();

    await phone.getByText("Cet appareil est déconnecté").waitFor();
    await expectUsable(phone, "the signed-out page");
    await phone.getByRole("button", { name: "Mot de passe oublié" }).tap();
    await submit(phone, { recovery_code, new_password: "un autre secret" });
    expect(await phone.locator("code").textContent()).not.toBe(recovery_code);
    await button(phone, "Je l’ai gardé").tap();
    await phone.getByRole("heading", { name: "Les Prés" }).waitFor();

    await queryPostgres(DATABASE_URL, "update accounts set banned_at = now()");
    await phone.reload();
    await phone.getByText("Ce zoo a été banni").waitFor();
  });
});
