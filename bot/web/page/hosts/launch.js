/** How the page was opened, and what it has to sign in with. */

import { preferences, thisTab } from "../storage.js";
import { Browser } from "./browser.js";

import { Telegram } from "./telegram.js";

const query = new URLSearchParams(location.search);
const fragment = new URLSearchParams(location.hash.slice(1));

// What the fragment holds is secret, so it leaves the address at once. The tab keeps it until it has been used.
if (location.hash) {
  const launch = {
    telegram: fragment.get("tgWebAppData"),
    link: fragment.get("link"),
    invite: fragment.get("invite"),
  };
  thisTab.set(
    "launch",
    JSON.stringify(launch, (_, value) => value ?? undefined),
  );
  thisTab.set("telegram", fragment.get("tgWebAppVersion"));
  thisTab.set("table", null);
  history.replaceState(null, "", location.pathname + location.search);
}

// A link opened in a tab that already has the page changes only the fragment.
addEventListener("hashchange", () => location.reload());

const version = thisTab.get("telegram");

export const host = version ? new Telegram(version) : new Browser();

/** Inside a Discord Activity, ask Discord who is playing. It may refuse. */
export async function askDiscord() {
  const clientId = document.documentElement.dataset.discord;
  if (!clientId || !query.has("frame_id")) return;
  const { authorize } = await import("../lazy/discord.js");
  addToLaunch({ activity: await authorize(clientId, query) });
}

/** Add to what the next hello says. @param {object} more */
export function addToLaunch(more) {
  thisTab.set("launch", JSON.stringify({ ...JSON.parse(thisTab.get("launch") ?? "{}"), ...more }));
}

export function credentials() {
  return {
    ...JSON.parse(thisTab.get("launch") ?? "{}"),
    // Accounts may share a browser, so a tab stays who it was.
    token: thisTab.get("token") ?? preferences.get("token") ?? undefined,
    table: thisTab.get("table") ?? query.get("table") ?? undefined,
    language: navigator.language,
  };
}

export const dropLaunch = () => thisTab.set("launch", null);

/** @param {string | null} token */
export function keepToken(token) {
  dropLaunch();
  thisTab.set("token", token);
  preferences.set("token", token);
}

/** @param {string | null} table */
export const keepTable = (table) => thisTab.set("table", table);
