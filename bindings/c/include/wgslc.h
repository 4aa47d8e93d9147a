// wgslc, a WGSL compiler. Generated from the Rust source: do not edit.
//
// Ownership. The library keeps no pointer that it is given. A handle that it returns is yours, to
// pass once to its `_free` function, which ignores NULL. A `const` pointer that it returns lives as
// long as the handle that it came from. Strings are UTF-8 and end with a zero.
//
// Failure. A function that returns a status always writes its result, as NULL if it fails. Unless
// `diagnostics` is NULL it also writes a new handle there, success or not, which you must free.
// NULL in place of a handle or a string is an error, never a crash.
//
// Threads. Any number may use a handle through `const` pointers at once.
//
// Growth. Only the library allocates structures, so later versions may add members at their ends.

#ifndef WGSLC_H
#define WGSLC_H

#include <stddef.h>
#include <stdint.h>

// The errors and warnings of one call.
typedef struct WgslcDiagnostics WgslcDiagnostics;

// A valid WGSL module. It never changes.
typedef struct WgslcModule WgslcModule;

// How a module is checked and translated. Wherever a call reads options, NULL means the defaults.
typedef struct WgslcOptions WgslcOptions;

// Translated code, or the JSON of reflection.
typedef struct WgslcOutput WgslcOutput;

// How serious a message is.
typedef uint32_t WgslcSeverity;

// One error, warning or remark. Its numbers are 0 if it has no place in a source.
typedef struct WgslcMessage {
  // Whether it fails the call.
  WgslcSeverity severity;
  // The stable name of its kind; empty unless it is about a shader or a pipeline.
  const char *code;
  // One sentence.
  const char *message;
  // What to do about it, or empty.
  const char *help;
  // The name of the source that it is in, or empty.
  const char *source;
  // The line where it starts, from 1.
  size_t line;
  // The character where it starts in that line, from 1.
  size_t column;
  // The byte where it starts in the source.
  size_t offset;
  // Its length in bytes.
  size_t length;
  // All of it, with labels, notes and UTF-16 places, as `--message-format json` writes it.
  const char *json;
} WgslcMessage;

// How a call ended.
typedef uint32_t WgslcStatus;

// What an `#include` or an `#import` asks for, and the host's answer.
typedef struct WgslcInclude {
  // The path or name as it is written, without its quotes or angle brackets.
  const char *path;
  // The name of the source that has the directive.
  const char *from;
  // 1 for `#include <path>` and `#import name`, which look in the host's folders first.
  int prefers_folders;
  // The host sets it to the file's name, which is the same whatever path leads to the file.
  const char *name;
  // The host sets it to the file's text, or leaves it NULL if there is no such file.
  const char *text;
  // The host sets it to the bytes in `text`.
  size_t length;
  // The host may instead set it to why the file cannot or may not be read.
  const char *error;
} WgslcInclude;

// Answers in `include`. The strings of the answer must last until the next call of the loader, or
// until the function that calls it returns.
typedef void (*WgslcIncludeLoader)(void *context, struct WgslcInclude *include);

// A language to translate to.
typedef uint32_t WgslcTarget;

// A stage of a pipeline. The values are those of WebGPU's `GPUShaderStage`, and then of wgpu's.
typedef uint32_t WgslcStage;

// An entry point of an output. Reflection has the rest, such as its slots.
typedef struct WgslcEntryPoint {
  // Its name in the WGSL source.
  const char *source_name;
  // Its name in the code, which differs where the target reserves the source's.
  const char *name;
  // The stage that it serves.
  WgslcStage stage;
  // With overrides applied; all ones in a stage without workgroups.
  uint32_t workgroup_size[3];
  // What `@subgroup_size` asks the host to require of the pipeline, or 0.
  uint32_t subgroup_size;
  // In MSL, the bytes that the host must allocate for `[[threadgroup(0)]]`, or 0.
  uint32_t threadgroup_length;
} WgslcEntryPoint;

// It succeeded. The diagnostics may hold warnings.
#define WGSLC_OK 0

// The shader, or the pipeline that the options describe, is wrong.
#define WGSLC_REJECTED 1

// An argument is NULL, is not UTF-8, or names nothing.
#define WGSLC_INVALID_ARGUMENT 2

// The compiler has a fault. Every handle is still good.
#define WGSLC_INTERNAL_ERROR 3

// Worth knowing.
#define WGSLC_SEVERITY_INFO 0

// Probably a mistake, but the call succeeds.
#define WGSLC_SEVERITY_WARNING 1

// The call fails.
#define WGSLC_SEVERITY_ERROR 2

// Binary SPIR-V for Vulkan.
#define WGSLC_TARGET_SPIRV 0

// The same as text.
#define WGSLC_TARGET_SPIRV_ASSEMBLY 1

// The Metal Shading Language.
#define WGSLC_TARGET_MSL 2

// HLSL for Direct3D.
#define WGSLC_TARGET_HLSL 3

// GLSL, which holds one entry point.
#define WGSLC_TARGET_GLSL 4

// WGSL again, which the option `minify` shortens.
#define WGSLC_TARGET_WGSL 5

// A signed DXIL container for Direct3D 12, which holds one entry point.
#define WGSLC_TARGET_DXIL 6

// The same as text.
#define WGSLC_TARGET_DXIL_ASSEMBLY 7

// `@vertex`.
#define WGSLC_STAGE_VERTEX 1

// `@fragment`.
#define WGSLC_STAGE_FRAGMENT 2

// `@compute`.
#define WGSLC_STAGE_COMPUTE 4

// `@task`.
#define WGSLC_STAGE_TASK 8

// `@mesh`.
#define WGSLC_STAGE_MESH 16

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The version of the library, such as `0.1.0`.
const char *wgslc_version(void);

// All the messages as the command line prints them, with excerpts of the source. Never NULL.
const char *wgslc_diagnostics_text(const struct WgslcDiagnostics *diagnostics);

// The number of messages.
size_t wgslc_diagnostics_count(const struct WgslcDiagnostics *diagnostics);

// A message, in source order; NULL past the last.
const struct WgslcMessage *wgslc_diagnostics_message(const struct WgslcDiagnostics *diagnostics,
                                                     size_t index);

// Frees diagnostics.
void wgslc_diagnostics_free(struct WgslcDiagnostics *diagnostics);

// Like `wgslc_module_new` with the option `preprocess`, but calls `loader` with `context` for each
// file that is included. Which files a shader may read is for the loader to decide.
WgslcStatus wgslc_module_preprocess(const char *name,
                                    const char *source,
                                    size_t length,
                                    WgslcIncludeLoader loader,
                                    void *context,
                                    const struct WgslcOptions *options,
                                    struct WgslcModule **result,
                                    struct WgslcDiagnostics **diagnostics);

// Checks the `length` bytes at `source`, as WebGPU's `createShaderModule` does.
// Diagnostics call them `name`.
WgslcStatus wgslc_module_new(const char *name,
                             const char *source,
                             size_t length,
                             const struct WgslcOptions *options,
                             struct WgslcModule **result,
                             struct WgslcDiagnostics **diagnostics);

// Checks `count` sources, given as two arrays of strings, as one module with one scope.
// With the option `wesl`, the first is the root instead, and it may import the others, whose
// names are then their paths, such as `package::lights`. With `preprocess`, `define` or
// `include-dir`, the first is the input too, and it may include the others, whose names are then
// paths such as `utils/srgb.wgsl`.
WgslcStatus wgslc_module_link(const char *const *names,
                              const char *const *sources,
                              size_t count,
                              const struct WgslcOptions *options,
                              struct WgslcModule **result,
                              struct WgslcDiagnostics **diagnostics);

// Translates the module for one pipeline. The output outlives the module.
WgslcStatus wgslc_module_compile(const struct WgslcModule *module,
                                 WgslcTarget target,
                                 const struct WgslcOptions *options,
                                 struct WgslcOutput **result,
                                 struct WgslcDiagnostics **diagnostics);

// Describes the module in the JSON of `--reflect`, which is the text of the result.
// Unless `translation` is NULL, its final names and slots are included.
WgslcStatus wgslc_module_reflect(const struct WgslcModule *module,
                                 const struct WgslcOutput *translation,
                                 const struct WgslcOptions *options,
                                 struct WgslcOutput **result,
                                 struct WgslcDiagnostics **diagnostics);

// Frees a module.
void wgslc_module_free(struct WgslcModule *module);

// New options, which start as a copy of `base`.
struct WgslcOptions *wgslc_options_new(const struct WgslcOptions *base);

// Sets what the flag `--NAME=VALUE` sets, as in ("bind", "2:9=5") or ("override", "size=64").
// `value` is NULL for a flag that takes none. A flag that can be repeated can be set many times.
// A failure leaves the options as they were.
WgslcStatus wgslc_options_set(struct WgslcOptions *options,
                              const char *name,
                              const char *value,
                              struct WgslcDiagnostics **diagnostics);

// Frees options.
void wgslc_options_free(struct WgslcOptions *options);

// The text, or NULL if the output is binary.
const char *wgslc_output_text(const struct WgslcOutput *output);

// The words of binary SPIR-V, or NULL if the output is anything else.
const uint32_t *wgslc_output_words(const struct WgslcOutput *output);

// The bytes of a DXIL container, or NULL if the output is anything else.
const uint8_t *wgslc_output_bytes(const struct WgslcOutput *output);

// The size in bytes of the words, of the container, or of the text without its final zero.
size_t wgslc_output_size(const struct WgslcOutput *output);

// The version that `auto` chose for the target, such as `6.2`; NULL without `auto`.
const char *wgslc_output_version(const struct WgslcOutput *output);

// An entry point that the code holds, in source order; NULL past the last. WGSL lists none.
const struct WgslcEntryPoint *wgslc_output_entry_point(const struct WgslcOutput *output,
                                                       size_t index);

// Frees an output.
void wgslc_output_free(struct WgslcOutput *output);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* WGSLC_H */
