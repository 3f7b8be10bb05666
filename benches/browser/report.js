import { test } from "@playwright/test";

export function report(name, samples) {
  const sorted = samples.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  console.log(
    `${test.info().project.name}: ${name}: median ${at(0.5)}, 95% ${at(0.95)}, most ${at(1)} ms (${sorted.length})`,
  );
}
