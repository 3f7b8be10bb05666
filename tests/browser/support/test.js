// Each test gets its own host and store, and fails if the page errs or reaches for another origin.

import { test as base, expect } from "@playwright/test";
import { Program, StaticHost } from "./hosts.js";
import { Table } from "./table.js";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
  host: async ({}, use, { project }) => {
    const host = project.name === "site" ? new StaticHost() : new Program();
    await host.start();
    await use(host);
    await host.dispose();
  },

  newcomer: async ({ page, context, host, hasTouch }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => request.url().includes(host.url) || faults.push(request.url()));
    await use(new Table(page, hasTouch));
    expect(faults).toEqual([]);
  },

  table: async ({ newcomer, host }, use) => {
    await newcomer.visit(host.url);
    await use(newcomer);
  },
});
