// Finds the browsers that tests run in, and installs them where that needs no password.
import { homedir } from "node:os";
import path from "node:path";
import { install, provideFromConda } from "./cache.js";
import { isProgram, output, ToolError, which } from "./run.js";

/**
 * Where installers that leave PATH alone put a browser.
 * @param {string[]} mac Paths inside an Applications folder.
 * @param {string[]} windows Paths inside a programs folder.
 */
function usualPlaces(mac, windows) {
  const { env } = process;
  const [folders, files] =
    process.platform === "win32"
      ? [[env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], windows]
      : [["/Applications", path.join(homedir(), "Applications")], mac];
  return folders.flatMap((folder) => (folder ? files.map((file) => path.join(folder, file)) : []));
}

/** The full path of Chromium or Chrome, if there is one. The CHROME_BIN setting comes first. */
export function findChromium() {
  const setting = process.env.CHROME_BIN;
  if (setting) {
    const file = isProgram(setting) ? path.resolve(setting) : which(setting);
    if (!file) throw new ToolError(`CHROME_BIN is "${setting}", which is not a program. Correct it or unset it.`);
    return file;
  }
  return (
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].map(which).find(Boolean) ??
    usualPlaces(
      ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"],
      ["Google/Chrome/Application/chrome.exe", "Chromium/Application/chrome.exe"],
    ).find(isProgram)
  );
}

/** Chromium without its windows, which opens a tab for a fraction of the work. The CHROME_BIN setting comes first. */
export function findHeadlessChromium() {
  const shell = ["chromium-headless-shell", "chrome-headless-shell"].map(which).find(Boolean);
  return (!process.env.CHROME_BIN && shell) || findChromium();
}

/** @param {string[]} packages */
function installWithAptIfAllowed(packages) {
  if (process.platform !== "linux" || !which("apt-get")) return;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && output("sudo", ["-n", "true"]) === undefined) return;
  const [command, ...apt] = [...(isRoot ? [] : ["sudo", "-n"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  install("apt's package lists", command, [...apt, "-qq", "update"]);
  install(`${packages.join(" and ")} with apt`, command, [...apt, "-qq", "install", "--yes", ...packages]);
}

function chromiumAdvice() {
  if (process.platform === "darwin") return "`brew install --cask google-chrome`";
  if (process.platform === "win32") return "`winget install Google.Chrome`";
  return "`sudo apt-get install chromium chromium-driver` or your system's equivalent";
}

/** Where no chromedriver is on PATH afterwards, wasm-pack downloads one. */
export function setUpChromium() {
  const found = findChromium();
  // apt's driver only suits apt's browser.
  if (!found || (found === "/usr/bin/chromium" && !which("chromedriver"))) {
    installWithAptIfAllowed(["chromium", "chromium-driver"]);
  }
  if (!findChromium()) {
    throw new ToolError(`The tests need Chrome or Chromium. Run ${chromiumAdvice()}, or set CHROME_BIN to its path.`);
  }
}

/** It only saves time, so a system without the package goes on with the whole browser. */
export function setUpHeadlessChromium() {
  if (process.env.CHROME_BIN || findHeadlessChromium() !== "/usr/bin/chromium") return;
  if (output("apt-cache", ["show", "chromium-headless-shell"])) installWithAptIfAllowed(["chromium-headless-shell"]);
}

export function findFirefox() {
  const places = usualPlaces(["Firefox.app/Contents/MacOS/firefox"], ["Mozilla Firefox/firefox.exe"]);
  return which("firefox") ?? places.find(isProgram);
}

/** Where no geckodriver is on PATH afterwards, wasm-pack downloads one. */
export function setUpFirefox() {
  provideFromConda("firefox", ["firefox", "geckodriver"], () => Boolean(findFirefox() && which("geckodriver")));
  if (!findFirefox()) throw new ToolError("This test needs Firefox: install it, or put it on PATH.");
}

/** WebKitGTK has no headless mode, so it needs a virtual screen. */
export function hasWebKit() {
  return Boolean(which("WebKitWebDriver") && which("Xvfb"));
}

export function setUpWebKit() {
  if (!hasWebKit()) installWithAptIfAllowed(["webkit2gtk-driver", "xvfb"]);
  if (!hasWebKit()) throw new ToolError("This test needs Linux, and `sudo apt-get install webkit2gtk-driver xvfb`.");
}
