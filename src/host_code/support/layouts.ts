/** Where the parts of a type are in a buffer. */
export interface $Layout<Value, View> {
  /** In bytes, with one element in a runtime-sized array. */
  readonly size: number;
  /** Stores a value, and leaves the padding as it is. */
  write(buffer: ArrayBufferLike, value: Value, byteOffset?: number): void;
  /** Typed arrays that share the buffer's memory. A runtime-sized array goes to the buffer's end. */
  view(buffer: ArrayBufferLike, byteOffset?: number): View;
}

export interface $Component<Value, View> {
  size: number;
  view(buffer: ArrayBufferLike, byteOffset: number, length: number): View;
  store(view: View, index: number, value: Value): void;
}

export function $scalar<Value, View>(of: $Component<Value, View>): $Layout<Value, View> {
  const view = (buffer: ArrayBufferLike, at = 0) => of.view(buffer, at, 1);
  return { size: of.size, view, write: (buffer, value, at) => of.store(view(buffer, at), 0, value) };
}

/** A vector, a matrix or an array of numbers: `runs` of `used` numbers, each `stride` after the last. */
export function $numbers<Value, View>(
  of: $Component<Value, View>,
  used: number,
  stride: number,
  runs: number,
  isRuntimeSized = false,
): $Layout<ArrayLike<Value>, View> {
  const size = runs * stride * of.size;
  const count = (buffer: ArrayBufferLike, at: number) =>
    runs * (isRuntimeSized ? Math.floor((buffer.byteLength - at) / size) : 1);
  return {
    size,
    view: (buffer, at = 0) => of.view(buffer, at, count(buffer, at) * stride),
    write(buffer, value, at = 0) {
      const given = !isRuntimeSized && value.length === runs * stride ? stride : used;
      if (isRuntimeSized ? value.length % (runs * used) !== 0 : value.length !== runs * given) {
        throw new RangeError(`${value.length} numbers do not fit where ${runs * used} go`);
      }
      const view = of.view(buffer, at, (value.length / given) * stride);
      for (let run = 0; run < value.length / given; run++) {
        for (let lane = 0; lane < used; lane++) {
          of.store(view, run * stride + lane, value[run * given + lane] as Value);
        }
      }
    },
  };
}

/** An array of structures. It is runtime-sized without a `count`. */
export function $array<Value, View>(of: $Layout<Value, View>, count?: number): $Layout<readonly Value[], View[]> {
  return {
    size: of.size * (count ?? 1),
    view(buffer, at = 0) {
      const length = count ?? Math.floor((buffer.byteLength - at) / of.size);
      return Array.from({ length }, (_, index) => of.view(buffer, at + index * of.size));
    },
    write(buffer, value, at = 0) {
      if (value.length !== (count ?? value.length)) {
        throw new RangeError(`${value.length} elements do not fit where ${count} go`);
      }
      value.forEach((element, index) => of.write(buffer, element, at + index * of.size));
    },
  };
}

/** A member, whose methods take the offset of its structure. */
export function $at<Value, View>(offset: number, of: $Layout<Value, View>): $Layout<Value, View> & { readonly offset: number } {
  return {
    offset,
    size: of.size,
    view: (buffer, at = 0) => of.view(buffer, at + offset),
    write: (buffer, value, at = 0) => of.write(buffer, value, at + offset),
  };
}

export function $struct<Members extends { [name: string]: $Layout<never, unknown> }>(
  size: number,
  members: Members,
): $Layout<
  { [Name in keyof Members]: Parameters<Members[Name]["write"]>[1] },
  { [Name in keyof Members]: ReturnType<Members[Name]["view"]> }
> & { readonly members: Members } {
  return {
    size,
    members,
    view(buffer, at) {
      const views: { [name: string]: unknown } = {};
      for (const name in members) views[name] = members[name]?.view(buffer, at);
      return views as never;
    },
    write(buffer, value, at) {
      for (const name in members) members[name]?.write(buffer, value[name] as never, at);
    },
  };
}

/** Adds the size of a buffer that has some count of elements in its runtime-sized array. */
export function $sized<Of extends { size: number }>(offset: number, stride: number, of: Of): Of & { sizeFor(count: number): number } {
  return { ...of, sizeFor: (count) => Math.ceil(Math.max(offset + count * stride, of.size) / 4) * 4 };
}
