// Holds the library to the contract atop its header. `.ci/run c` runs this under valgrind.

#undef NDEBUG
#include <assert.h>
#include <string.h>

#include "wgslc.h"

static const char shader[] =
    "override size: u32; @group(2) @binding(9) var<storage, read_write> v: u32;\n"
    "@compute @workgroup_size(size) fn main() { v = 1; }";

static WgslcDiagnostics *said;

static void expect(WgslcStatus found, WgslcStatus wanted, const char *text) {
  assert(found == wanted && strstr(wgslc_diagnostics_text(said), text));
  wgslc_diagnostics_free(said);
}

static WgslcStatus create(const char *source, const WgslcOptions *options, WgslcModule **module) {
  return wgslc_module_new("a.wgsl", source, strlen(source), options, module, &said);
}

static void options_reach_every_target(const WgslcModule *module) {
  static const char *const moved[] = {
      [WGSLC_TARGET_SPIRV_ASSEMBLY] = "Binding 5", [WGSLC_TARGET_MSL] = "buffer(5)",
      [WGSLC_TARGET_HLSL] = "register(u5",         [WGSLC_TARGET_GLSL] = "binding = 5",
      [WGSLC_TARGET_WGSL] = "@binding(9)",
  };
  WgslcOptions *base = wgslc_options_new(NULL);
  assert(wgslc_options_set(base, "bind", "2:9=5", NULL) == WGSLC_OK);
  assert(wgslc_options_set(base, "simplify", NULL, NULL) == WGSLC_OK);
  WgslcOptions *options = wgslc_options_new(base);
  assert(wgslc_options_set(options, "override", "size=7", NULL) == WGSLC_OK);

  WgslcOutput *output, *json;
  expect(wgslc_module_compile(module, WGSLC_TARGET_SPIRV, base, &output, &said), WGSLC_REJECTED,
         "missing-override");
  assert(!output);
  for (WgslcTarget target = WGSLC_TARGET_SPIRV_ASSEMBLY; target <= WGSLC_TARGET_WGSL; target++) {
    expect(wgslc_module_compile(module, target, options, &output, &said), WGSLC_OK, "");
    assert(strstr(wgslc_output_text(output), moved[target]) && !wgslc_output_words(output));
    assert(strlen(wgslc_output_text(output)) == wgslc_output_size(output));
    wgslc_output_free(output);
  }

  assert(wgslc_module_compile(module, WGSLC_TARGET_DXIL, options, &output, NULL) == WGSLC_OK);
  assert(!memcmp(wgslc_output_bytes(output), "DXBC", 4) && wgslc_output_size(output) > 32);
  assert(!wgslc_output_text(output) && !wgslc_output_words(output));
  wgslc_output_free(output);

  assert(wgslc_module_compile(module, WGSLC_TARGET_SPIRV, options, &output, NULL) == WGSLC_OK);
  assert(wgslc_output_words(output)[0] == 0x07230203 && !wgslc_output_text(output));
  const WgslcEntryPoint *entry = wgslc_output_entry_point(output, 0);
  assert(!strcmp(entry->name, "main") && entry->stage == WGSLC_STAGE_COMPUTE);
  assert(entry->workgroup_size[0] == 7 && !wgslc_output_entry_point(output, 1));
  assert(wgslc_module_reflect(module, output, options, &json, NULL) == WGSLC_OK);
  assert(strstr(wgslc_output_text(json), "\"slot\":{\"set\":2,\"index\":5}"));
  wgslc_output_free(json);
  wgslc_output_free(output);
  wgslc_options_free(options);
  wgslc_options_free(base);
}

static void wide_overrides_are_exact(void) {
  WgslcOptions *options = wgslc_options_new(NULL);
  assert(wgslc_options_set(options, "enable", "int64", NULL) == WGSLC_OK);
  assert(wgslc_options_set(options, "override", "n=9007199254740993", NULL) == WGSLC_OK);
  const char *source = "override n: u64; @compute @workgroup_size(u32(n % 10)) fn main() {}";
  WgslcModule *module;
  WgslcOutput *output;
  expect(create(source, options, &module), WGSLC_OK, "");
  assert(wgslc_module_compile(module, WGSLC_TARGET_SPIRV, options, &output, NULL) == WGSLC_OK);
  assert(wgslc_output_entry_point(output, 0)->workgroup_size[0] == 3);
  wgslc_output_free(output);
  wgslc_module_free(module);
  wgslc_options_free(options);
}

static void messages_have_places(void) {
  WgslcModule *module;
  assert(create("\nconst a = sqr(2.0);", NULL, &module) == WGSLC_REJECTED && !module);
  const WgslcMessage *error = wgslc_diagnostics_message(said, 0);
  assert(wgslc_diagnostics_count(said) == 1 && !wgslc_diagnostics_message(said, 1));
  assert(error->severity == WGSLC_SEVERITY_ERROR && !strcmp(error->code, "unknown-name"));
  assert(!strcmp(error->source, "a.wgsl") && strstr(error->help, "sqrt"));
  assert(error->line == 2 && error->column == 11 && error->offset == 11 && error->length == 3);
  assert(strstr(error->json, "\"utf16\""));
  wgslc_diagnostics_free(said);

  expect(create("diagnostic(off, no_such_rule);", NULL, &module), WGSLC_OK, "warning");
  wgslc_module_free(module);
  expect(wgslc_module_new("a", "a\0b", 3, NULL, &module, &said), WGSLC_REJECTED, "invalid-character");
}

static void sources_are_linked(void) {
  const char *const names[] = {"main", "package::sizes"};
  const char *const plain[] = {"const_assert n == 2;", "const n = 2;"};
  const char *const wesl[] = {"import package::sizes::n; const_assert n == 2;",
                              "@if(two) const n = 2; @else const n = 1;"};
  WgslcModule *module;
  expect(wgslc_module_link(names, plain, 2, NULL, &module, &said), WGSLC_OK, "");
  wgslc_module_free(module);

  WgslcOptions *options = wgslc_options_new(NULL);
  assert(wgslc_options_set(options, "wesl", NULL, NULL) == WGSLC_OK);
  expect(wgslc_module_link(names, wesl, 2, options, &module, &said), WGSLC_REJECTED, "assertion");
  assert(wgslc_options_set(options, "feature", "two", NULL) == WGSLC_OK);
  expect(wgslc_options_set(options, "prepend", "a", &said), WGSLC_INVALID_ARGUMENT, "reads files");
  expect(wgslc_module_link(names, wesl, 2, options, &module, &said), WGSLC_OK, "");
  wgslc_module_free(module);
  wgslc_options_free(options);
}

static void load(void *context, WgslcInclude *include) {
  assert(!strcmp(include->from, "a.wgsl") && include->prefers_folders);
  if (!strcmp(include->path, "sizes")) {
    include->name = "sizes.wgsl";
    include->text = context;
    include->length = strlen(context);
  } else if (!strcmp(include->path, "secret")) {
    include->error = "it is private";
  }
}

static void sources_are_preprocessed(void) {
  static char sizes[] = "const n = N;";
  const char *const names[] = {"a.wgsl", "lib/sizes.wgsl"};
  const char *const texts[] = {"#import sizes\nconst_assert n == 2;", sizes};
  WgslcModule *module;
  WgslcOptions *options = wgslc_options_new(NULL);
  assert(wgslc_options_set(options, "define", "N=2", NULL) == WGSLC_OK);
  expect(create("const_assert N == 3;", options, &module), WGSLC_REJECTED, "the macro `N`");
  expect(wgslc_module_link(names, texts, 2, options, &module, &said), WGSLC_REJECTED, "`sizes`");
  assert(wgslc_options_set(options, "include-dir", "lib", NULL) == WGSLC_OK);
  expect(wgslc_module_link(names, texts, 2, options, &module, &said), WGSLC_OK, "");
  wgslc_module_free(module);

  const char *const cases[][2] = {
      {texts[0], ""}, {"#import secret", "it is private"}, {"#import other", "cannot find"}};
  for (int i = 0; i < 3; i++) {
    expect(wgslc_module_preprocess("a.wgsl", cases[i][0], strlen(cases[i][0]), load, sizes, options,
                                   &module, &said),
           i ? WGSLC_REJECTED : WGSLC_OK, cases[i][1]);
    wgslc_module_free(module);
  }
  expect(wgslc_module_preprocess("a", "", 0, NULL, NULL, NULL, &module, &said),
         WGSLC_INVALID_ARGUMENT, "`loader` is NULL");
  wgslc_options_free(options);
}

static void auto_tells_its_choice(const WgslcModule *module) {
  WgslcOptions *options = wgslc_options_new(NULL);
  assert(wgslc_options_set(options, "override", "size=7", NULL) == WGSLC_OK);
  assert(wgslc_options_set(options, "msl-version", "auto", NULL) == WGSLC_OK);
  WgslcOutput *output;
  assert(wgslc_module_compile(module, WGSLC_TARGET_MSL, options, &output, NULL) == WGSLC_OK);
  assert(!strcmp(wgslc_output_version(output), "2.3") && !wgslc_output_version(NULL));
  wgslc_output_free(output);
  wgslc_options_free(options);
}

static void wrong_arguments_are_errors(const WgslcModule *valid) {
  const WgslcStatus invalid = WGSLC_INVALID_ARGUMENT;
  WgslcModule *module;
  WgslcOutput *output;
  WgslcOptions *options = wgslc_options_new(NULL);
  expect(create("// \xff", NULL, &module), invalid, "`source` is not UTF-8 at byte 3");
  expect(create("", NULL, NULL), invalid, "`result` is NULL");
  expect(wgslc_module_new(NULL, "", 0, NULL, &module, &said), invalid, "`name` is NULL");
  expect(wgslc_module_new("a", NULL, 0, NULL, &module, &said), invalid, "`source` is NULL");
  expect(wgslc_module_compile(NULL, 0, NULL, &output, &said), invalid, "`module` is NULL");
  expect(wgslc_module_compile(valid, 99, NULL, &output, &said), invalid, "99 is not a target");
  expect(wgslc_module_reflect(NULL, NULL, NULL, &output, &said), invalid, "`module` is NULL");
  expect(wgslc_options_set(NULL, "simplify", NULL, &said), invalid, "`options` is NULL");
  expect(wgslc_options_set(options, "simplfy", NULL, &said), invalid, "--simplify");
  expect(wgslc_options_set(options, "bind", "2", &said), invalid, "GROUP:BINDING");
  expect(wgslc_options_set(options, "", NULL, &said), invalid, "`name` is empty");
  wgslc_options_free(options);

  assert(!wgslc_output_text(NULL) && !wgslc_output_words(NULL) && !wgslc_output_size(NULL));
  assert(!wgslc_output_entry_point(NULL, 0) && !wgslc_diagnostics_message(NULL, 0));
  assert(!wgslc_diagnostics_count(NULL) && !*wgslc_diagnostics_text(NULL));
  wgslc_options_free(NULL);
  wgslc_module_free(NULL);
  wgslc_output_free(NULL);
  wgslc_diagnostics_free(NULL);
}

int main(void) {
  WgslcModule *module;
  expect(create(shader, NULL, &module), WGSLC_OK, "");
  options_reach_every_target(module);
  wide_overrides_are_exact();
  messages_have_places();
  sources_are_linked();
  sources_are_preprocessed();
  auto_tells_its_choice(module);
  wrong_arguments_are_errors(module);
  wgslc_module_free(module);
  assert(strchr(wgslc_version(), '.'));
}
