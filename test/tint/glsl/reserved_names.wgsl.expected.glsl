// entry point: shade (fragment)
#version 310 es

precision highp float;
precision highp int;

struct sampler2D_ {
  float length_;
  float distance;
  float gap0_;
};

sampler2D_ v_gl_Position = sampler2D_(0.0, 0.0, 0.0);
float varying0_ = 0.0;

layout(location = 0) in float varying0;

layout(location = 0) out float result_out;

float average_(float tileImageEXT_) {
  return tileImageEXT_ / 2.0;
}

float clockARB_(float min3_) {
  return average_(min3_);
}

float texture_(float out_) {
  float double_underscore = out_;
  float gr_e = double_underscore;
  float inversesqrt_ = inversesqrt(gr_e);
  float v_webgl_x = inversesqrt(inversesqrt_);
  return v_webgl_x;
}

void main() {
  float input_ = varying0;
  float main_ = v_gl_Position.length_ + v_gl_Position.distance + varying0_;
  result_out = texture_(input_ + clockARB_(main_));
}
