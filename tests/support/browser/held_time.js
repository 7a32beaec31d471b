// Time stands still until a test lets it pass, so that a scene of a few seconds can be measured.
(() => {
  /** Shorter timers run as usual: the page needs them to draw and to take taps. */
  const SHORTEST_HELD_MS = 800;
  const [setReal, clearReal] = [setTimeout, clearTimeout];
  const [date, uptime] = [Date.now(), performance.now()];
  const held = new Map();
  let passed = 0;

  Date.now = () => date + passed;
  performance.now = () => uptime + passed;
  window.setTimeout = (act, ms, ...rest) => {
    if (!(ms >= SHORTEST_HELD_MS)) return setReal(act, ms, ...rest);
    const id = setReal(() => {});
    held.set(id, { act, due: passed + ms });
    return id;
  };
  window.clearTimeout = (id) => {
    held.delete(id);
    clearReal(id);
  };
  window.letPass = (ms) => {
    passed += ms;
    for (const [id, { act, due }] of [...held]) if (due <= passed && held.delete(id)) act();
  };
})();
