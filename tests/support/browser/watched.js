(() => {
  const sockets = new Set();
  let cut = false;
  let lastTap = null;
  let armed = false;

  window.watched = {
    sent: [],
    seatsShown: [],
    seatOnShow() {
      const own = document.querySelector(".sh-player.own, .tv-own");
      return own ? Number(own.dataset.seat ?? own.dataset.tavern) : null;
    },
    cut(on) {
      cut = on;
      if (on) for (const socket of sockets) socket.close();
      dispatchEvent(new Event(on ? "offline" : "online"));
    },
    tapAgainAtNextDecision(on = true) {
      armed = on;
    },
  };

  function note(text) {
    const { id: _, ...action } = JSON.parse(text);
    const again = watched.sent.some((old) => JSON.stringify(old) === JSON.stringify(action));
    if (!again && !["hello", "ping", "pong"].includes(action.type)) watched.sent.push(action);
  }

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      if (cut) throw new Error("The network is cut.");
      super(url);
      sockets.add(this);
    }
    send(text) {
      note(text);
      super.send(text);
    }
  };
  const realFetch = fetch;
  window.fetch = async (url, options) => {
    if (String(url).endsWith("/actions")) note(options.body);
    if (cut) throw new TypeError("The network is cut.");
    return realFetch(url, options);
  };

  addEventListener("pointerup", ({ clientX, clientY }) => {
    lastTap = { clientX, clientY };
  });

  /** Straight at the button that lies there, as if it could be hit. */
  function tapAgain() {
    const { clientX: x, clientY: y } = lastTap;
    const under = [...document.querySelectorAll(".frame-main button")].findLast((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return left <= x && x <= right && top <= y && y <= bottom;
    });
    under?.dispatchEvent(new MouseEvent("click", { ...lastTap, bubbles: true, detail: 2 }));
  }

  let asked = "";
  new MutationObserver(() => {
    if (!document.querySelector(".frame")) return;
    const seat = watched.seatOnShow();
    if (watched.seatsShown.at(-1) !== seat) watched.seatsShown.push(seat);
    const board = document.querySelector(".sh-board, .tv-board")?.dataset ?? {};
    const urgent = Boolean(document.querySelector(".frame-bar.urgent"));
    const asking = urgent ? `${seat} ${board.step} ${board.decision}` : "";
    if (armed && asking && asking !== asked) {
      armed = false;
      tapAgain();
    }
    asked = asking;
  }).observe(document, { childList: true, subtree: true, attributes: true });
})();
