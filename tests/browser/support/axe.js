import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectNoViolations(page, where) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`),
  );
  expect(found, where).toEqual([]);
}
