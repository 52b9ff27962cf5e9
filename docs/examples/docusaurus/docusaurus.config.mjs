export default {
  title: "Puzzles",
  url: "http://127.0.0.1",
  baseUrl: process.env.BASE_URL ?? "/",
  clientModules: ["./src/topple.js"],
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
};
