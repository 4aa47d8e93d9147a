// shader model 6.0

struct Body {
  float mass;
  float2x2 axes;
};

RWByteAddressBuffer out_ : register(u0, space0);

void scale(inout float2 axis, float factor) {
  axis *= factor;
}

void scale_last(inout Body body) {
  scale(body.axes[1], body.mass);
}

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  Body bodies[2] = (Body[2])0;
  Body value = {2.0f, float2x2(asfloat(out_.Load2(0u)), asfloat(out_.Load2(0u)))};
  bodies[i] = value;
  scale_last(bodies[i]);
  out_.Store2(0u, asuint(bodies[0].axes[1]));
}
