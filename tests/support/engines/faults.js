// Runs before a page's own scripts. The tab's storage keeps the list from page to page.
(() => {
  function note(fault) {
    const faults = JSON.parse(sessionStorage.getItem("faults") ?? "[]");
    sessionStorage.setItem("faults", JSON.stringify([...faults, fault]));
  }
  addEventListener(
    "error",
    ({ message, target }) => note(`error: ${message ?? target.src ?? target.href}`),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(`rejection: ${reason}`));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    note(`policy: ${effectiveDirective} ${blockedURI}`),
  );
  console.error = (...parts) => note(`console: ${parts.join(" ")}`);
})();
