// The live picture. A page cannot stop a shader that never ends, so the preview holds back any that
// it has reason to doubt until the user says to run it, and never has more than one frame under way.

import type { Refusal } from "../compiler/job";
import { announce, byId } from "../dom";
import { read, remove, write } from "../work/storage";
import { Painter } from "./painter";
import type { PreviewPlan } from "./plan";

const SLOW_FRAME_MS = 3000;
/** Stored during a program's first frame and after a hang, so that a reload does not repeat one. */
const UNFINISHED = "unfinished-frame";

export class Preview {
  private readonly card = byId("preview", HTMLElement);
  private readonly status = byId("preview-status", HTMLElement);
  private readonly button = byId("play", HTMLButtonElement);
  private canvas = byId("canvas", HTMLCanvasElement);
  private gl: WebGL2RenderingContext | null = null;
  private painter: Painter | undefined;

  private plan: PreviewPlan | undefined;
  /** Why there is no picture, whatever the user does. */
  private refusal = "";
  /** Why the shader waits for the user. */
  private hold = "";
  private fromLink = false;

  private playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  private needsFrame = false;
  private framesDrawn = 0;
  private scheduled = false;
  private lastTick: number | undefined;
  private waited = 0;
  private seconds = 0;
  /** As fractions of the picture. */
  private pointer = { x: 0.5, y: 0.5, pressed: false };

  /** `allowed` is called when the user runs a shader that came from a link. */
  constructor(allowed: () => void) {
    if (read(UNFINISHED))
      this.hold = "The last shader never finished a frame, so the preview waits for you.";
    this.button.onclick = () => {
      if (this.isHeld()) {
        if (this.fromLink) allowed();
        this.fromLink = false;
        this.hold = "";
        this.restart();
      } else {
        this.playing = !this.playing;
        this.redraw();
        this.render();
      }
    };
    for (const type of ["pointermove", "pointerdown", "pointerup"] as const) {
      this.card.addEventListener(type, (event) => this.point(event));
    }
    new ResizeObserver(() => this.redraw()).observe(this.card);
  }

  /** Forgets the last shader, before another is opened. */
  reset(fromLink: boolean): void {
    if (this.plan) this.hold = "";
    this.fromLink = fromLink;
    this.seconds = 0;
    this.plan = undefined;
    this.refusal = "";
    this.restart();
  }

  /** `null` stands for a shader with errors, during which the last picture stays. */
  show(next: PreviewPlan | Refusal | null): void {
    if (!next && this.plan) return;
    if (next && JSON.stringify(next) === JSON.stringify(this.plan)) return;
    const shown = next ?? { refusal: "There is nothing to draw until the errors are fixed." };
    [this.plan, this.refusal] = "refusal" in shown ? [undefined, shown.refusal] : [shown, ""];
    this.restart();
  }

  private isHeld(): boolean {
    return this.fromLink || this.hold !== "";
  }

  private isAnimated(): boolean {
    return (
      this.plan?.blocks.some(({ inputs }) => inputs.some(({ name }) => name === "time")) ?? false
    );
  }

  private restart(): void {
    this.stop();
    if (this.plan && !this.isHeld()) {
      const gl = this.context();
      if (gl) this.painter = new Painter(gl, this.plan);
      else this.hold = "This browser offers no WebGL 2 at the moment.";
    }
    this.redraw();
    this.render();
  }

  private stop(): void {
    if (this.framesDrawn === 1 && !this.painter?.isBusy()) remove(UNFINISHED);
    this.painter?.dispose();
    this.painter = undefined;
    this.framesDrawn = 0;
    this.waited = 0;
  }

  private halt(reason: string): void {
    this.hold = reason;
    this.restart();
    write(UNFINISHED, true);
  }

  private context(): WebGL2RenderingContext | null {
    if (this.gl && !this.gl.isContextLost()) return this.gl;
    // A canvas keeps a lost context for good.
    const fresh = this.canvas.cloneNode() as HTMLCanvasElement;
    this.canvas.replaceWith(fresh);
    this.canvas = fresh;
    fresh.addEventListener("webglcontextlost", () =>
      this.halt("The GPU was reset, perhaps by a loop that never ends."),
    );
    this.gl = fresh.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    return this.gl;
  }

  private point({ target, clientX, clientY, buttons }: PointerEvent): void {
    if (target !== this.canvas) return;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    this.pointer = {
      x: (clientX - left) / width,
      y: (clientY - top) / height,
      pressed: buttons !== 0,
    };
    this.redraw();
  }

  private redraw(): void {
    this.needsFrame = true;
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame((now) => {
      this.scheduled = false;
      // A hidden tab gets no ticks, and that time is neither the shader's nor the GPU's.
      const elapsed = Math.min(now - (this.lastTick ?? now), 250);
      const goesOn = this.painter !== undefined && this.tick(this.painter, elapsed);
      this.lastTick = goesOn ? now : undefined;
      if (goesOn) this.schedule();
    });
  }

  /** Returns whether there is more to do. */
  private tick(painter: Painter, elapsed: number): boolean {
    if (this.gl?.isContextLost()) return false;
    const moves = this.playing && this.isAnimated();
    if (moves) this.seconds += elapsed / 1000;
    if (painter.isBusy()) {
      if (this.framesDrawn > 0) this.waited += elapsed;
      if (this.waited > SLOW_FRAME_MS) this.halt("A frame took too long, so drawing has stopped.");
      return true;
    }
    this.waited = 0;
    if (this.framesDrawn === 1) remove(UNFINISHED);
    if (!moves && !this.needsFrame) return false;

    const complaint = painter.complaint();
    if (complaint === null) {
      this.draw(painter);
    } else {
      this.show({ refusal: `WebGL refused the shader: ${complaint}` });
    }
    return true;
  }

  private draw(painter: Painter): void {
    const { canvas, pointer } = this;
    const scale = Math.min(devicePixelRatio, 2);
    const [width, height] = [
      Math.round(canvas.clientWidth * scale),
      Math.round(canvas.clientHeight * scale),
    ];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (this.framesDrawn++ === 0) write(UNFINISHED, true);
    this.needsFrame = false;
    painter.draw({
      time: [this.seconds],
      resolution: [width, height],
      pointer: [pointer.x * width, pointer.y * height, Number(pointer.pressed), 0],
    });
  }

  private render(): void {
    // While a shader is being compiled, the card keeps its size.
    if (this.plan ?? this.refusal) this.card.classList.toggle("blank", !this.painter);
    this.canvas.style.visibility = this.painter ? "" : "hidden";
    this.button.hidden = !this.plan || !(this.isHeld() || this.isAnimated());
    this.button.className = this.isHeld() ? "primary" : "quiet";
    this.button.textContent = this.isHeld() ? "Run" : this.playing ? "Pause" : "Play";
    announce(this.status, this.describe());
  }

  private describe(): string {
    if (!this.plan) return this.refusal;
    if (this.fromLink)
      return "This shader came from a link. It waits for you, as an endless loop can freeze a GPU.";
    if (this.hold) return this.hold;
    const { entryPoint, unfilled } = this.plan;
    const zeros =
      unfilled
        .slice(0, 4)
        .map((name) => `\`${name}\``)
        .join(", ") + (unfilled.length > 4 ? "…" : "");
    return `\`${entryPoint}\`, through GLSL ES 3.00${zeros && `. Left at zero: ${zeros}`}`;
  }
}
