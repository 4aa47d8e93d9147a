import type { InputName, PreviewPlan, UniformBlock } from "./plan";

export type Inputs = Record<InputName, number[]>;

/** A linked program with its buffers. Nothing here makes the page wait for the GPU. */
export class Painter {
  private readonly program: WebGLProgram;
  private readonly shaders: (WebGLShader | null)[];
  private buffers: { buffer: WebGLBuffer; block: UniformBlock }[] | undefined;
  private fence: WebGLSync | null = null;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly plan: PreviewPlan,
  ) {
    this.program = gl.createProgram();
    this.shaders = [
      this.attach(gl.VERTEX_SHADER, plan.vertex),
      this.attach(gl.FRAGMENT_SHADER, plan.fragment),
    ];
    gl.linkProgram(this.program);
    this.setFence();
  }

  private attach(stage: GLenum, code: string): WebGLShader | null {
    const shader = this.gl.createShader(stage);
    if (!shader) return null;
    this.gl.shaderSource(shader, code);
    this.gl.compileShader(shader);
    this.gl.attachShader(this.program, shader);
    return shader;
  }

  private setFence(): void {
    this.gl.deleteSync(this.fence);
    this.fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.gl.flush();
  }

  /** Whether linking or the last frame is still under way. */
  isBusy(): boolean {
    const { gl } = this;
    if (this.fence && gl.getSyncParameter(this.fence, gl.SYNC_STATUS) !== gl.SIGNALED) return true;
    const parallel = this.buffers ? null : gl.getExtension("KHR_parallel_shader_compile");
    return (
      parallel !== null && !gl.getProgramParameter(this.program, parallel.COMPLETION_STATUS_KHR)
    );
  }

  /** The driver's complaint, if it refused the program. */
  complaint(): string | null {
    const { gl } = this;
    if (this.buffers || gl.getProgramParameter(this.program, gl.LINK_STATUS)) return null;
    const logs = this.shaders.map((shader) => shader && gl.getShaderInfoLog(shader));
    return (
      [...logs, gl.getProgramInfoLog(this.program)].find(Boolean)?.split("\n")[0] ??
      "it gave no reason"
    );
  }

  draw(inputs: Inputs): void {
    const { gl } = this;
    this.buffers ??= this.plan.blocks.flatMap((block, slot) => this.bind(block, slot));
    for (const { buffer, block } of this.buffers) {
      gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
      for (const { name, offset, width } of block.inputs) {
        gl.bufferSubData(gl.UNIFORM_BUFFER, offset, new Float32Array(inputs[name].slice(0, width)));
      }
    }
    gl.useProgram(this.program);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    // Our vertex shaders negate Y, which reverses the winding.
    gl.frontFace(gl.CW);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    this.setFence();
  }

  private bind(block: UniformBlock, slot: number) {
    const { gl, program } = this;
    const index = gl.getUniformBlockIndex(program, block.name);
    if (index === gl.INVALID_INDEX) return [];
    const size = gl.getActiveUniformBlockParameter(
      program,
      index,
      gl.UNIFORM_BLOCK_DATA_SIZE,
    ) as number;
    const buffer = gl.createBuffer();
    gl.uniformBlockBinding(program, index, slot);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, buffer);
    gl.bufferData(gl.UNIFORM_BUFFER, size, gl.DYNAMIC_DRAW);
    return [{ buffer, block }];
  }

  dispose(): void {
    const { gl } = this;
    for (const shader of this.shaders) gl.deleteShader(shader);
    for (const { buffer } of this.buffers ?? []) gl.deleteBuffer(buffer);
    gl.deleteProgram(this.program);
    gl.deleteSync(this.fence);
  }
}
