// Firefox and WebKit, each behind the same few methods.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export async function until(isSo, what) {
  for (let tries = 0; tries < 1200; tries++) {
    if (await isSo()) return;
    await sleep(tries < 20 ? 10 : 50);
  }
  throw new Error(`waited in vain for ${what}`);
}

export async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 500, height: 844 });
  return {
    visit: (url) => page.goto(url),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

/** WebKitGTK's MiniBrowser. It has no headless mode, so it gets a display. */
export function webkit() {
  const options = { "webkitgtk:browserOptions": { args: ["--automation"] } };
  return overWebDriver("xvfb-run", ["-a", process.env.WEBKIT_DRIVER], options);
}

/** Too old for Puppeteer's protocol. */
export function oldestFirefox() {
  const folder = process.env.OLDEST_PROGRAMS;
  const options = {
    binary: `${folder}/FirefoxApp/firefox`,
    args: ["-headless", "-width=500", "-height=900"],
  };
  return overWebDriver(`${folder}/geckodriver`, ["--websocket-port=0"], { "moz:firefoxOptions": options });
}

async function overWebDriver(program, words, options) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
  let address = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(address + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  try {
    await until(() => call("/status").catch(() => false), program);
    address += `/session/${(await call("/session", { capabilities: { alwaysMatch: options } })).sessionId}`;
  } catch (error) {
    process.kill(-driver.pid);
    throw error;
  }
  return {
    visit: (url) => call("/url", { url }),
    run: (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click(x, y) {
      const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x, y, duration: 0 }, ...presses];
      return call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: () => call("/screenshot"),
    async close() {
      await call("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
    },
  };
}
