/**
 * How the page was opened, and what it has to sign in with.
 * @import { Request, Welcome } from "../protocol.js"
 */

import { preferences, thisTab } from "../storage.js";
import { Browser } from "./browser.js";
import { Telegram } from "./telegram.js";

const query = new URLSearchParams(location.search);
const fragment = new URLSearchParams(location.hash.slice(1));

/** What the next hello says beside the tokens. The tab keeps it until it has been used. @returns {Record<string, unknown>} */
const launch = () => JSON.parse(thisTab.get("launch") ?? "{}");
/** @param {Record<string, unknown>} fields */
const setLaunch = (fields) =>
  thisTab.set(
    "launch",
    JSON.stringify(fields, (_, value) => value ?? undefined),
  );

/** An invitation stays in the address until it has seated its guest, so that "Open in browser" takes it along. */
let invitation = fragment.get("invite");

/** The club whose page the address asks for. It is given once, so that a reload does not open it again. */
export function takeClub() {
  const club = query.get("club");
  if (!club) return null;
  query.delete("club");
  history.replaceState(null, "", location.pathname);
  return Number(club);
}

function tidyAddress() {
  const kept = invitation === null ? "" : `#${new URLSearchParams({ invite: invitation })}`;
  history.replaceState(null, "", location.pathname + location.search + kept);
}

// The rest of the fragment says who someone is, so it leaves the address at once.
if (location.hash) {
  setLaunch({
    telegram: fragment.get("tgWebAppData"),
    link: fragment.get("link"),
    code: fragment.get("code"),
  });
  if (fragment.has("tgWebAppVersion")) thisTab.set("telegram", fragment.get("tgWebAppVersion"));
  thisTab.set("table", null);
  tidyAddress();
}

// A link opened in a tab that already has the page changes only the fragment.
addEventListener("hashchange", () => location.reload());

const version = thisTab.get("telegram");
const claim = thisTab.get("claim") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
thisTab.set("claim", claim);

export const host = version ? new Telegram(version) : new Browser();

const discordClient = query.has("frame_id") && document.documentElement.dataset.discord;
let signedIn = false;

/** Whether the next hello has to wait for Discord. */
export const mustAskDiscord = () => Boolean(discordClient) && !signedIn;

/** Discord's code works once, so every try at signing in asks for a new one. It may refuse, or stay silent. */
async function askDiscord() {
  if (!discordClient || signedIn) return;
  const { authorize } = await import("../lazy/discord.js");
  try {
    return await authorize(discordClient, query);
  } catch (error) {
    // Discord never answers a page that was reloaded, but such a page still has its token.
    if (!thisTab.get("token")) throw error;
  }
}

/** Everybody whom this browser has been, the latest first. @returns {string[]} */
const storedTokens = () =>
  [preferences.get("token"), ...JSON.parse(preferences.get("others") ?? "[]")].filter(Boolean);

export async function credentials() {
  const activity = await askDiscord();
  // Accounts may share a browser, so a tab stays who it was.
  const [token, ...others] = new Set([thisTab.get("token"), ...storedTokens()].filter(Boolean));
  const table = thisTab.get("table") ?? query.get("table") ?? undefined;
  const invite = invitation ?? undefined;
  return { ...launch(), activity, invite, claim, token, others, table, language: navigator.language };
}

/** Take in a button of a goodbye, which says what to sign in with next. @param {Request} request */
export function changeLaunch({ do: _, afresh, typed, text, ...fields }) {
  if (afresh) {
    setLaunch({});
    dropInvitation();
  }
  setLaunch({ ...launch(), ...fields, ...(typed ? { [String(typed)]: text } : {}) });
}

export function dropInvitation() {
  if (invitation === null) return;
  invitation = null;
  tidyAddress();
}

/** @param {Welcome} welcome */
export function keepTokens({ token, others, invited }) {
  signedIn = true;
  setLaunch({});
  if (!invited) dropInvitation();
  thisTab.set("token", token);
  preferences.set("token", token);
  preferences.set("others", JSON.stringify(others));
}

/** This tab's token works no more. */
export function dropToken() {
  if (preferences.get("token") === thisTab.get("token")) preferences.set("token", null);
  thisTab.set("token", null);
  signedIn = false;
}

/** @param {string | null} table */
export const keepTable = (table) => thisTab.set("table", table);
