// shader model 6.0

struct sampler2D_ {
  float length;
  float distance;
  float gap0;
};

struct shade_inputs {
  float4 position : SV_Position;
  float input : TEXCOORD0;
};

static sampler2D_ gl_Position;
static float varying0;

float average(float tileImageEXT) {
  return tileImageEXT / 2.0f;
}

float clockARB(float min3) {
  return average(min3);
}

float texture_(float out_) {
  float double_underscore = out_;
  float gr_e = double_underscore;
  float inversesqrt = rsqrt(gr_e);
  float webgl_x = rsqrt(inversesqrt);
  return webgl_x;
}

float shade(shade_inputs inputs) : SV_Target0 {
  float input = inputs.input;
  float main = gl_Position.length + gl_Position.distance + varying0;
  return texture_(input + clockARB(main));
}
