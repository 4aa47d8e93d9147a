// Writes a filled `Scene`, and then each argument as an f16. It is both C and C++.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene.h"

static int count;

#define FILL(place, length, type) \
  for (int lane = 0; lane < (length); lane++) (place)[lane] = (type)++count

static wgslc_half next_half(void) { return wgslc_half_from_float((float)++count); }

static void fill_light(Light *light) {
  FILL(light->color, 3, float);
  light->range = (float)++count;
  for (int i = 0; i < 3; i++) FILL(light->basis[i], 3, float);
  FILL(light->cell, 2, int32_t);
}

int main(int argc, char **argv) {
  static_assert(LIGHTS == 2 && SHADOWS_GROUP == 1 && NEAREST_BINDING == 2 && GAIN_ID == 7, "");
  assert(GRAVITY[1] == -9.81f && double_ == 0x3e00 && FLAGS[0] && HUGE == INT64_MAX);
  assert(SUN.basis[2][2] == 1 && SUN.cell[1] == 6);
  assert(!strcmp(PLACE_ENTRY_POINT, "place") && !strcmp(GAIN_KEY, "7") && !strcmp(BIAS_KEY, "bias"));
  assert(READ_BACK_WORKGROUP_SIZE[1] == 1 && Log_size_for(5) == 40 && Log_size_for(0) == 32);
  assert(PLACE_BUFFERS[0].array_stride == sizeof(Corner));
  assert(PLACE_BUFFERS[0].attributes[1].offset == offsetof(Corner, uv));
  assert(!strcmp(PLACE_BUFFERS[1].attributes[1].format, "float16x4"));

  Scene *scene = (Scene *)calloc(1, Scene_size_for(2));
  scene->time = (float)++count;
  for (int i = 0; i < 4; i++) FILL(scene->view[i], 4, float);
  for (int i = 0; i < 4; i++) FILL(scene->corners[i / 2][i % 2], 3, uint32_t);
  for (int i = 0; i < LIGHTS; i++) fill_light(&scene->lights[i]);
  scene->awkward.in = (uint32_t)++count;
  scene->awkward.float_ = (float)++count;
  for (int i = 0; i < 3; i++) scene->awkward.None[i] = next_half();
  scene->awkward.int_ = next_half();
  fill_light(&scene->awkward.Light);
  for (int i = 0; i < 2; i++) FILL(scene->skew[i], 2, float);
  scene->last = (float)++count;
  for (Particle *particle = scene->particles; particle < scene->particles + 2; particle++) {
    FILL(particle->at, 3, float);
    particle->hits = (uint32_t)++count;
    for (int i = 0; i < 6; i++) particle->spin[i / 3][i % 3] = next_half();
  }
  fwrite(scene, 1, Scene_size_for(2), stdout);
  free(scene);

  for (int i = 1; i < argc; i++) {
    wgslc_half half = wgslc_half_from_float(strtof(argv[i], NULL));
    fwrite(&half, sizeof half, 1, stdout);
  }
  return 0;
}
