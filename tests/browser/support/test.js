// Each test gets its own host and store, and fails if the page errs or reaches for another origin.

import { test as base, expect } from "@playwright/test";
import { OneFile, Program, StaticHost } from "./hosts.js";
import { Table } from "./table.js";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
  host: async ({}, use, { project }) => {
    const host = new { program: Program, site: StaticHost, file: OneFile }[project.name]();
    await host.start();
    await use(host);
    await host.dispose();
  },

  newcomer: async ({ page, context, host, hasTouch }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    const isOwn = (url) => url.includes(host.url) || /^(blob|data):/.test(url);
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await use(new Table(page, hasTouch));
    expect(faults).toEqual([]);
  },

  table: async ({ newcomer, host }, use) => {
    await newcomer.visit(host.url);
    await use(newcomer);
  },
});
