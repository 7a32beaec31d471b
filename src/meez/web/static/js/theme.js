// A classic script, so that it runs before the first paint and a dark page never flashes white.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const choice = () => {
    try {
      return history.state?.theme ?? JSON.parse(localStorage.getItem("meez:theme") ?? "null");
    } catch {
      return null;
    }
  };
  const paint = () => {
    document.documentElement.dataset.theme = choice() ?? (system.matches ? "dark" : "light");
  };
  paint();
  system.addEventListener("change", paint);
}
