import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  address,
  choose,
  colorAt,
  context,
  download,
  openExample,
  page,
  settle,
  start,
  textOf,
  write,
} from "./browser";

const solid = (color: string) =>
  `@fragment fn shade() -> @location(0) vec4f { return vec4f(${color}, 1); }`;
const linkTo = (json: unknown) =>
  `${address}#v1=${gzipSync(JSON.stringify(json)).toString("base64url")}`;
const text = (selector: string) => page.locator(selector).textContent();
const texts = (selector: string) => page.locator(selector).allTextContents();

describe("the editor", () => {
  test("underlines errors and lints, and applies their fixes", async () => {
    await start(
      "// 🦀 é\n@fragment fn shade() -> @location(0) vec4f {\n  let spare = 1;\n  return vec4f(lenght(1.0));\n}",
    );
    expect(await texts(".cm-lintRange-error")).toEqual(["lenght"]);
    await page.getByRole("button", { name: "Fix" }).click();
    await settle();
    expect(await texts(".cm-lintRange-warning")).toEqual(["spare"]);
    await page.keyboard.press("F8");
    await page.keyboard.press("ControlOrMeta+.");
    await settle();
    expect(await textOf("#editor")).toBe(
      "// 🦀 é\n@fragment fn shade() -> @location(0) vec4f {\n  return vec4f(length(1.0));\n}",
    );
    expect(await text("#verdict")).toBe("No problems");
  });

  test("keeps markup as text, wherever it is shown", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const source = `/* ${markup} */ const_assert 1 /* ${markup} */ > 2;`;
    await page.goto(linkTo({ source, settings: {} }));
    await settle();
    expect(await textOf("#editor")).toBe(source);
    await page.goto(
      linkTo({ source: solid("0, 0, 0"), settings: { enable: markup.replaceAll(" ", "/") } }),
    );
    await expect.poll(() => text("#verdict")).toContain("<img/src=x");
    expect(await text("#refusal")).toContain("<img/src=x");
    expect(await page.locator("main img").count()).toBe(0);
    expect(await page.locator("meta[http-equiv]").getAttribute("content")).toContain(
      "default-src 'none'",
    );
  });

  test("never shows the outcome for a text that has since changed", async () => {
    await start(solid("0, 0, 0"));
    // The edit is mended at the very moment that the worker is given it.
    await page.evaluate(() => {
      const verdict = document.querySelector("#verdict") as HTMLElement;
      new MutationObserver(() => (document.title = "flickered")).observe(verdict, {
        childList: true,
      });
      Object.assign(Worker.prototype, {
        postMessage: new Proxy(Reflect.get(Worker.prototype, "postMessage"), {
          apply(post, worker, [job]: [{ source: string }]) {
            Reflect.apply(post, worker, [job]);
            if (job.source.endsWith("$"))
              document.activeElement?.dispatchEvent(
                new KeyboardEvent("keydown", { key: "Backspace" }),
              );
          },
        }),
      });
    });
    await page.keyboard.insertText("$");
    await settle();
    expect(await textOf("#editor")).toBe(solid("0, 0, 0"));
    expect(await page.title()).toBe("wgslc playground");
  });
});

describe("the results", () => {
  test("tie a source line to the lines that it became", async () => {
    await start(
      [
        "// OpLine %2 7 0",
        "@group(0) @binding(0) var<uniform> gain: f32;",
        "@fragment fn shade() -> @location(0) vec4f {",
        "  let a = sin(gain);",
        "",
        "  let b = pow(a,",
        "    gain);",
        "  return vec4f(b);",
        "}",
      ].join("\n"),
    );
    const select = (line: number) =>
      page
        .locator("#editor .cm-line")
        .nth(line - 1)
        .click();
    const traced = async () => (await texts("#output .traced")).join("\n");
    for (const target of ["SPIR-V", "HLSL", "GLSL", "MSL"]) {
      await choose("radio", target);
      await select(4);
      await expect.poll(traced).toMatch(/sin/i);
      expect(await traced()).not.toMatch(/pow/i);
      await select(7);
      await expect.poll(traced).toMatch(/pow/i);
      expect(await traced()).not.toMatch(/sin/i);
      await select(5);
      await expect.poll(traced).toBe("");
      expect(await textOf("#output")).not.toMatch(/#line|OpLine|OpSource/);
    }
    await page.locator("#output .cm-line", { hasText: "sin(" }).click();
    await expect.poll(() => texts("#editor .traced")).toEqual(["  let a = sin(gain);"]);
  });

  test("follow the version, the entry point and the options", async () => {
    await start(
      `override level: f32 = 1;\n${solid("level, 0, 0")}\n@compute @workgroup_size(2) fn work() {}`,
    );
    await choose("radio", "GLSL");
    await page.locator("#version").selectOption("300es");
    await page.getByRole("button", { name: "Options" }).click();
    await page.locator("input[name=override]").fill("level=0.25");
    await settle();
    expect(await textOf("#output")).toMatch(/^#version 300 es[^]*0\.25/);
    expect(await text("#command")).toMatch(
      /--entry-point shade --override level=0.25 --glsl-version 300es$/,
    );
    await page.getByLabel("Entry point", { exact: true }).selectOption("work");
    await settle();
    expect(await text("#refusal")).toContain("unsupported-by-target");
    await choose("radio", "SPIR-V");
    expect((await download()).readUInt32LE()).toBe(0x07230203);
    await choose("radio", "DXIL");
    expect((await download()).toString("latin1", 0, 4)).toBe("DXBC");
    await choose("radio", "WGSL");
    await page.locator("input[name=minify]").check();
    await settle();
    expect(await textOf("#output")).toContain("fn work(){}");
  });

  test("picture layouts, list bindings and give host code", async () => {
    await start();
    await openExample("Particles and padding");
    const picture = (name: string) =>
      page.locator("figure", { has: page.getByRole("heading", { name }) });
    expect(await picture("Particle").locator(".bytes").getAttribute("aria-label")).toBe(
      "position: 12 bytes at 0; padding: 4 bytes at 12; velocity: 12 bytes at 16; padding: 4 bytes at 28; " +
        "color: 16 bytes at 32; mass: 4 bytes at 48; padding: 12 bytes at 52",
    );
    expect(await picture("Forces").locator("figcaption").textContent()).toContain(
      "64 bytes, aligned to 16, with 12 bytes of padding",
    );
    await choose("tab", "Bindings");
    expect(await page.getByRole("row", { name: "swarm" }).locator("td").allTextContents()).toEqual([
      "1",
      "0",
      "swarm",
      "Swarm",
      "storage buffer, at least 80 bytes",
      "advance",
    ]);
    await choose("tab", "Host code");
    for (const [language, sign] of [
      ["TypeScript", "export "],
      ["Rust", "pub struct Particle"],
      ["C", "typedef struct"],
    ] as const) {
      await choose("radio", language);
      expect((await download()).toString()).toContain(sign);
    }
  });

  test("picture a structure of a billion bytes in a few cells", async () => {
    await start("struct Big { @size(8) a: u32, b: array<array<vec3f, 8000>, 8000> }");
    await choose("tab", "Layout");
    expect(await text("figcaption")).toContain(
      "1,024,000,016 bytes, aligned to 16, with 256,000,012 bytes of padding",
    );
    expect(await page.locator(".piece").count()).toBeLessThan(20);
  });

  test("hold what each example promises", async () => {
    await start();
    for (const label of [
      "Evening tide",
      "A marched orb",
      "Particles and padding",
      "A fresh start",
      "A hundred workgroup variables",
    ]) {
      await openExample(label);
      expect(await text("#verdict"), label).toBe("No problems");
    }
    const msl = (await download()).toString();
    expect(msl.match(/\[\[threadgroup\(|threadgroup_barrier/g)).toEqual([
      "[[threadgroup(",
      "threadgroup_barrier",
    ]);
    expect(msl.match(/float2x2 m\d\d;/g)).toHaveLength(100);

    await openExample("Mistakes to fix");
    for (let fixes = 0; fixes < 4; fixes++) {
      await page.getByRole("button", { name: "Fix" }).first().click();
      await settle();
    }
    expect(await text("#verdict")).toBe("No problems");
  });
});

describe("the preview", () => {
  test("draws as WebGPU would, with the resolution, the pointer and the time", async () => {
    await start(`struct In { other: vec3f, time: f32, pointer: vec4f }
      @group(1) @binding(3) var<uniform> given: In;
      @group(0) @binding(0) var<uniform> resolution: vec2f;
      @fragment fn shade(@builtin(position) p: vec4f, @builtin(front_facing) front: bool, @location(2) uv: vec2f)
          -> @location(0) vec4f {
        if uv.x < 0.1 { return vec4f(given.pointer.xy / resolution, min(given.time * 10, 1), 1); }
        return vec4f(p.y / resolution.y, uv.y, uv.x * f32(front), 1);
      }`);
    await expect.poll(() => colorAt(0.75, 0.25)).toEqual([0.25, 0.25, 0.75]);
    expect(await text("#preview-status")).toContain("Left at zero: other");
    const box = await page.locator("#canvas").boundingBox();
    if (box) await page.mouse.move(box.x + 0.6 * box.width, box.y + 0.2 * box.height);
    await expect.poll(() => colorAt(0.05, 0.5)).toEqual([0.6, 0.2, 0]);
    await page.getByRole("button", { name: "Play" }).click();
    await expect.poll(() => colorAt(0.05, 0.5)).toEqual([0.6, 0.2, 1]);
  });

  test("says why it cannot draw, and recovers from a reset of the GPU", async () => {
    await start("@compute @workgroup_size(1) fn work() {}");
    expect(await text("#preview-status")).toBe("There is no @fragment function to draw.");
    await write(
      `@group(0) @binding(0) var photo: texture_2d<f32>;\n${solid("textureLoad(photo, vec2(0), 0).rgb")}`,
    );
    expect(await text("#preview-status")).toContain("nothing to bind to photo");
    await write(`@group(0) @binding(0) var<storage> tint: vec3f;\n${solid("tint")}`);
    expect(await text("#preview-status")).toMatch(/cannot be drawn: .*storage/i);

    await write(solid("0, 1, 0"));
    await expect.poll(() => colorAt(0.5, 0.5)).toEqual([0, 1, 0]);
    await page.evaluate(() =>
      document
        .querySelector("canvas")
        ?.getContext("webgl2")
        ?.getExtension("WEBGL_lose_context")
        ?.loseContext(),
    );
    await expect.poll(() => text("#preview-status")).toContain("The GPU was reset");
    await page.getByRole("button", { name: "Run" }).click();
    await expect.poll(() => colorAt(0.5, 0.5)).toEqual([0, 1, 0]);
  });

  test("gives the GPU no shader from a link until the user says so", async () => {
    await page.addInitScript(() => {
      WebGL2RenderingContext.prototype.compileShader = new Proxy(
        Reflect.get(WebGL2RenderingContext.prototype, "compileShader"),
        {
          apply(compile, gl, shaders) {
            document.title = "compiled";
            Reflect.apply(compile, gl, shaders);
          },
        },
      );
    });
    await page.goto(linkTo({ source: solid("1, 0, 1"), settings: {} }));
    await settle();
    expect(await page.title()).toBe("wgslc playground");
    await page.reload();
    await settle();
    expect(await page.title()).toBe("wgslc playground");
    await page.getByRole("button", { name: "Run" }).click();
    await expect.poll(() => colorAt(0.5, 0.5)).toEqual([1, 0, 1]);
    expect(await page.title()).toBe("compiled");
  });

  test("stops at a frame that does not end, and does not repeat it after a reload", async () => {
    await start(solid("0, 0, 1"));
    await expect.poll(() => colorAt(0.5, 0.5)).toEqual([0, 0, 1]);
    // This stands in for a hung GPU: after the next draw, no fence is ever passed.
    await page.evaluate(() => {
      const { prototype } = WebGL2RenderingContext;
      prototype.drawArrays = () => (prototype.getSyncParameter = () => prototype.UNSIGNALED);
    });
    await write(solid("1, 1, 0"));
    await expect.poll(() => text("#preview-status")).toContain("A frame took too long");
    await page.reload();
    await settle();
    expect(await text("#preview-status")).toContain("never finished");
  });
});

describe("work", () => {
  const mine = "const mine = 1; // ünï 🦀";

  test("travels in a link, and survives a reload", async () => {
    await start(mine);
    await choose("radio", "HLSL");
    await page.locator("#version").selectOption("5.1");
    await page.getByRole("button", { name: "Copy link" }).click();
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    const state = async () => [
      await textOf("#editor"),
      await page.locator("#version").inputValue(),
    ];

    await page.reload();
    await settle();
    expect(await state()).toEqual([mine, "5.1"]);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await page.goto("about:blank");
    await page.goto(link);
    await settle();
    expect(await state()).toEqual([mine, "5.1"]);
    await write("const edited = 2;");
    await page.reload();
    await settle();
    expect(await state()).toEqual(["const edited = 2;", "5.1"]);
  });

  test("is kept through links, examples and another tab's edits", async () => {
    await start(mine);
    const other = await context.newPage();
    await start("const other_tab = 1;", other);
    await write(`${mine}!`);
    await page.goto(linkTo({ source: "const\r\nlinked = 1;", settings: {} }));
    await expect.poll(() => textOf("#editor")).toBe("const\nlinked = 1;");
    await openExample("A fresh start");

    const kept = [];
    for (const option of await page.locator("optgroup[label='Your work'] option").all()) {
      await page.locator("#open").selectOption(await option.getAttribute("value"));
      kept.push(await textOf("#editor"));
    }
    expect(kept).toEqual(["const\nlinked = 1;", `${mine}!`, "const other_tab = 1;"]);
  });

  test("is left alone by a damaged link", async () => {
    await start(mine);
    const good = linkTo({ source: "const linked = 1;", settings: {} });
    const huge = linkTo({ source: " ".repeat(2 << 20), settings: {} });
    for (const link of [
      good.slice(0, -6),
      `${address}#v1=%%%`,
      `${address}#what`,
      linkTo({ source: 1 }),
      huge,
    ]) {
      await page.goto(link);
      await expect.poll(() => text("#notice")).toContain("damaged");
      expect(await textOf("#editor")).toBe(mine);
      await page.getByRole("button", { name: "Dismiss" }).click();
    }
  });

  test("goes on, with a warning, when the storage is full", async () => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await start(mine);
    expect(await text("#notice")).toContain("storage is full");
    await openExample("A fresh start");
    await page.locator("#open").selectOption({ index: 6 });
    expect(await textOf("#editor")).toBe(mine);
  });
});

test("the page works by keyboard, in the dark, and at a phone's width", async () => {
  await start(solid("0, 0, 0"));
  await page.keyboard.press("Tab");
  expect(await text(":focus")).toBe("Output");
  await page.keyboard.press("ArrowLeft");
  await settle();
  expect(await text("#sheet")).toContain("binds no resources");

  const brightness = () =>
    page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await brightness()).toBeLessThan(50);

  await page.setViewportSize({ width: 320, height: 640 });
  await openExample("Particles and padding");
  for (const tab of ["Output", "Host code", "Layout", "Bindings"]) {
    await choose("tab", tab);
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll("html, .card")]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.id),
    );
    expect(overflowing, tab).toEqual([]);
  }
});
