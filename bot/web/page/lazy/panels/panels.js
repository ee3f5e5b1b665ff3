/**
 * Decides what stands in front of the board, and for how long.
 * @import { Ack, Board, Panel, Request, View } from "../../protocol.js"
 * @import { Table } from "../../table.js"
 */

import { meldName } from "../../board/melds.js";
import { find, h, set } from "../../dom.js";
import { muted, toggleMute } from "../../sound.js";
import { showTiles } from "../../tiles.js";
import { drawTool, say, toast } from "../../words.js";
import { callBack, closeButton, closeDialog, dialog, openDialog } from "./dialog.js";
import { drawFrame, drawPanel } from "./frame.js";
import { showScreen } from "./screen.js";

// The board keeps every touch for itself, but not while a panel has left the page zoomed in.
visualViewport?.addEventListener("resize", () =>
  set(find("#board"), { "data-zoomed": (visualViewport?.scale ?? 1) > 1.01 }),
);

export class Panels {
  #table;
  /** @type {View | null} */
  #view = null;
  /** The step that the open question is about, if it is about one. */
  #askedAt = "";
  /** @type {WeakSet<Request>} */
  #fromDialog = new WeakSet();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    dialog.addEventListener("close", () => {
      if (!dialog.open) this.#askedAt = "";
    });
  }

  /** Call it whenever the board has been drawn. */
  keepUp() {
    const { game, boardView, refusal, send } = this.#table;
    const { view } = game;
    const board = view?.board;
    const before = this.#view;
    this.#view = view;
    // A new match must not go by behind a lobby's settings, but someone reading between hands is left to read.
    const moved = before && (view?.table !== before.table || (board && !before.board));
    if (refusal || moved || (this.#askedAt && this.#askedAt !== String(board?.at))) closeDialog();

    if (refusal) {
      find("#board").hidden = true;
      return showScreen(refusal.panel, refusal.send);
    }
    showScreen(boardView.playback.event ? null : (view?.panel ?? null), send, board?.okey);
    const myTurn = view?.rack && board?.mover === board?.me;
    const alarm = view?.notice?.alarm && view.notice.text;
    callBack(alarm || (myTurn ? say("your-turn") : ""));
    const open = dialog.open && find(".panel", dialog).dataset.panel;
    if (open === "table") this.zoomTable();
    if (open === "notice") this.showNotice();
  }

  /** @param {Ack} ack @param {Request} [request] */
  hear({ ok, panel, at }, request) {
    const fromDialog = request && this.#fromDialog.has(request);
    // A preference is answered with the menu, which is not wanted when an okey is turned over on the rack.
    if (fromDialog ? !dialog.open : request?.do === "prefer") return;
    if (!panel) return fromDialog && ok && closeDialog();
    // A review that comes by itself must not cover the table of somebody who has gone back to it.
    const waiting = dialog.open && find(".panel", dialog).dataset.panel === "review-wait";
    if (!request && panel.name === "review" && !waiting) return toast(say("review-ready"));
    this.#askedAt = at ? String(at) : "";
    this.#open(panel);
    this.keepUp();
  }

  /** The groups on the table at the size of the rack's tiles, by who laid them. */
  zoomTable() {
    const board = this.#table.boardView.shown;
    if (!board) return;
    openDialog(board.groups, () => drawFrame("table", [say("table")], [closeButton()], drawGroups(board)));
  }

  showNotice() {
    const notice = this.#view?.notice;
    if (!notice) return closeDialog();
    const lines = notice.text.split("\n");
    const title = (lines.length > 1 && lines.shift()) || say("title");
    const blocks = lines.map((text) => ({ type: /** @type {const} */ ("text"), text }));
    this.#open({ name: "notice", title, blocks, buttons: notice.buttons });
  }

  /** @param {Panel} panel */
  #open(panel) {
    const send = (/** @type {Request} */ request) => {
      this.#fromDialog.add(request);
      this.#table.send(request);
    };
    const toggle = () => {
      toggleMute();
      this.#open(panel);
    };
    const sound = panel.name === "menu" && drawTool("sound", toggle, muted() ? "muted" : "sound");
    const okey = this.#view?.board?.okey ?? "";
    openDialog([panel, muted()], () => drawPanel(panel, send, okey, [sound, closeButton()]));
  }
}

/** @param {Board} board */
function drawGroups({ seats, groups, okey }) {
  return seats.flatMap(({ name, opening }, seat) => {
    const melds = groups
      .filter((group) => group.owner === seat)
      .map((group) => {
        const meld = h("span.tiles", { role: "img", "aria-label": meldName(group, okey) });
        for (const tile of showTiles(meld, group.tiles, okey, group.stands)) set(tile, { "data-tile": null });
        return meld;
      });
    const caption = h(
      "figcaption",
      {},
      h("bdi.name", {}, name),
      h("span.note", {}, opening && say(`opened-${opening.way}`, opening)),
    );
    return melds.length ? h("figure", {}, caption, h("div.laid", {}, melds)) : [];
  });
}
