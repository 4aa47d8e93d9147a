// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  vec4 out_;
};

layout(binding = 0) uniform highp sampler2D video;
layout(binding = 1) uniform highp sampler2D video_plane1;

layout(std140, binding = 0) uniform video_parameters_block {
  mat3x4 yuv_to_rgb;
  mat3 gamut;
  vec4 decode_curve;
  vec3 decode_line;
  vec4 encode_curve;
  vec3 encode_line;
  mat2x3 sample_transform;
  mat2x3 load_transform;
  vec4 first_bounds;
  vec4 second_bounds;
  uvec2 size;
  uint plane_count;
  uint converts_color;
} video_parameters;

vec3 transfer_color(vec3 color, vec4 curve, vec3 line) {
  vec3 level = abs(color);
  return sign(color) * mix(pow(max(level * curve.x + curve.y, vec3(0.0)), vec3(curve.z)) + curve.w, level * line.x + line.y, lessThan(level, vec3(line.z)));
}

vec4 video_load_external(uvec2 coords) {
  uvec2 texel = uvec2(clamp(roundEven(vec3(vec2(min(coords, video_parameters.size - 1u)), 1.0) * video_parameters.load_transform), vec2(0.0), vec2(4294967040.0)));
  vec4 color = texelFetch(video, ivec2(min(texel, uvec2(textureSize(video, 0)) - 1u)), 0);
  if (video_parameters.plane_count > 1u) {
    color = vec4(vec4(color.x, texelFetch(video_plane1, ivec2(min(texel * uvec2(textureSize(video_plane1, 0)) / max(uvec2(textureSize(video, 0)), uvec2(1u)), uvec2(textureSize(video_plane1, 0)) - 1u)), 0).xy, 1.0) * video_parameters.yuv_to_rgb, 1.0);
  }
  if (video_parameters.converts_color != 0u) {
    color = vec4(transfer_color(video_parameters.gamut * transfer_color(color.xyz, video_parameters.decode_curve, video_parameters.decode_line), video_parameters.encode_curve, video_parameters.encode_line), color.w);
  }
  return color;
}

void main() {
  out_ = video_load_external(uvec2(max(ivec2(3, 4), ivec2(0)))) + video_load_external(uvec2(clamp(out_.xy, vec2(0.0), vec2(4294967040.0))));
}
