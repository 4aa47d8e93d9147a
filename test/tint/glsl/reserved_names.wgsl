// Keywords, builtin functions, reserved prefixes and our own numbered names give way. A member
// may have a function's name.
struct sampler2D { length: f32, distance: f32, gap0: f32 }

var<private> gl_Position: sampler2D;
var<private> varying0: f32;

fn texture(out: f32) -> f32 {
  let double__underscore = out;
  let größe = double__underscore;
  let inversesqrt = inverseSqrt(größe);
  let webgl_x = inverseSqrt(inversesqrt);
  return webgl_x;
}

// glslang declares the functions of every extension, enabled or not.
fn average(tileImageEXT: f32) -> f32 { return tileImageEXT / 2; }
fn clockARB(min3: f32) -> f32 { return average(min3); }

@fragment
fn shade(@location(0) input: f32) -> @location(0) f32 {
  let main = gl_Position.length + gl_Position.distance + varying0;
  return texture(input + clockARB(main));
}
