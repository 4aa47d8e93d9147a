// Checks a module once, then translates it for two pipelines.
//
//     cargo build --release -p wgslc-c
//     cc bindings/c/example.c -Ibindings/c/include target/release/libwgslc_c.a -lm -o example

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wgslc.h"

static const char source[] =
    "override size = 64;\n"
    "@group(2) @binding(9) var<storage, read_write> values: array<f32>;\n"
    "@compute @workgroup_size(size)\n"
    "fn main(@builtin(global_invocation_id) id: vec3u) { values[id.x] *= 2; }\n";

// Shows a call's warnings or errors, and stops at an error.
static void check(WgslcStatus status, WgslcDiagnostics **diagnostics) {
  if (wgslc_diagnostics_count(*diagnostics) > 0) {
    fprintf(stderr, "%s\n", wgslc_diagnostics_text(*diagnostics));
  }
  wgslc_diagnostics_free(*diagnostics);
  if (status != WGSLC_OK) exit(EXIT_FAILURE);
}

int main(void) {
  WgslcDiagnostics *said;
  WgslcModule *module;
  check(wgslc_module_new("double.wgsl", source, strlen(source), NULL, &module, &said), &said);

  WgslcOutput *spirv;
  check(wgslc_module_compile(module, WGSLC_TARGET_SPIRV, NULL, &spirv, &said), &said);
  printf("%zu bytes of SPIR-V, from %#x\n", wgslc_output_size(spirv), wgslc_output_words(spirv)[0]);
  wgslc_output_free(spirv);

  WgslcOptions *options = wgslc_options_new(NULL);
  check(wgslc_options_set(options, "override", "size=256", &said), &said);
  check(wgslc_options_set(options, "bind", "2:9=5", &said), &said);

  WgslcOutput *msl, *reflection;
  check(wgslc_module_compile(module, WGSLC_TARGET_MSL, options, &msl, &said), &said);
  check(wgslc_module_reflect(module, msl, options, &reflection, &said), &said);
  const WgslcEntryPoint *kernel = wgslc_output_entry_point(msl, 0);
  printf("`%s` runs %u threads a group:\n", kernel->name, kernel->workgroup_size[0]);
  printf("%s\n%s\n", wgslc_output_text(msl), wgslc_output_text(reflection));

  wgslc_output_free(reflection);
  wgslc_output_free(msl);
  wgslc_options_free(options);
  wgslc_module_free(module);
  return EXIT_SUCCESS;
}
