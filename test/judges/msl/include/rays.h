// Intersection queries. One that runs tests every primitive of the scene, in order.

namespace metal::raytracing {

struct instancing {};
struct triangle_data {};

enum class intersection_type { none, triangle, bounding_box };
enum class triangle_cull_mode { none, front, back };
enum class geometry_cull_mode { none, triangle, bounding_box };
enum class opacity_cull_mode { none, opaque, non_opaque };
enum class forced_opacity { none, opaque, non_opaque };

struct ray {
  ray(float3 origin = 0.0f, float3 direction = 0.0f, float min_distance = 0.0f, float max_distance = INFINITY)
      : origin(origin), direction(direction), min_distance(min_distance), max_distance(max_distance) {}
  float3 origin, direction;
  float min_distance, max_distance;
};

struct intersection_params {
  void set_triangle_cull_mode(triangle_cull_mode mode) { __faces = mode; }
  void set_geometry_cull_mode(geometry_cull_mode mode) { __geometry = mode; }
  void set_opacity_cull_mode(opacity_cull_mode mode) { __opacity = mode; }
  void force_opacity(forced_opacity opacity) { __forced = opacity; }
  void accept_any_intersection(bool accept) { __accepts_any = accept; }

  triangle_cull_mode __faces = triangle_cull_mode::none;
  geometry_cull_mode __geometry = geometry_cull_mode::none;
  opacity_cull_mode __opacity = opacity_cull_mode::none;
  forced_opacity __forced = forced_opacity::none;
  bool __accepts_any = false;
};

// A scene is an array of these, which ends with one of no type. scenes.py writes it.
struct __primitive {
  float4x3 to_world, to_object;
  float3 points[3];  // A box has two.
  intersection_type type;
  uint is_opaque, mask, instance, user_instance, geometry, index;
};

template <class... Tags>
struct acceleration_structure {
  device __primitive* __primitives;
};
using instance_acceleration_structure = acceleration_structure<instancing>;

inline void __require(bool is_allowed) {
  if (!is_allowed) __host_report(__misused_query);
}

struct __hit {
  device __primitive* primitive = nullptr;
  float distance = 0;
  float2 barycentrics = 0.0f;
  bool is_front = false;

  intersection_type type() const { return primitive ? primitive->type : intersection_type::none; }
  const __hit& any() const { return __require(primitive), *this; }
  const __hit& of(intersection_type wanted) const { return __require(type() == wanted), *this; }

  bool meets_triangle(float3 origin, float3 direction) {
    float3 first = primitive->points[0], along = primitive->points[1] - first, across = primitive->points[2] - first;
    float3 normal = cross(along, across), turned = cross(origin - first, direction);
    float area = -dot(direction, normal);
    if (area == 0) return false;
    is_front = area > 0;
    distance = dot(origin - first, normal) / area;
    barycentrics = float2(dot(across, turned), -dot(along, turned)) / area;
    return all(barycentrics >= 0.0f) && barycentrics.x + barycentrics.y <= 1;
  }

  bool meets_box(float3 origin, float3 direction, float near, float far) const {
    for (int axis = 0; axis < 3; ++axis) {
      float low = primitive->points[0][axis] - origin[axis], high = primitive->points[1][axis] - origin[axis];
      if (direction[axis] == 0) {
        if (low > 0 || high < 0) return false;
        continue;
      }
      near = max(near, min(low / direction[axis], high / direction[axis]));
      far = min(far, max(low / direction[axis], high / direction[axis]));
    }
    return near <= far;
  }
};

#define __HIT_VALUES(which)                                                                                     \
  intersection_type get_##which##_intersection_type() const { return __require(__next), __##which.type(); }     \
  uint get_##which##_instance_id() const { return __##which.any().primitive->instance; }                        \
  uint get_##which##_user_instance_id() const { return __##which.any().primitive->user_instance; }              \
  uint get_##which##_geometry_id() const { return __##which.any().primitive->geometry; }                        \
  uint get_##which##_primitive_id() const { return __##which.any().primitive->index; }                          \
  float4x3 get_##which##_object_to_world_transform() const { return __##which.any().primitive->to_world; }      \
  float4x3 get_##which##_world_to_object_transform() const { return __##which.any().primitive->to_object; }     \
  bool is_##which##_triangle_front_facing() const { return __##which.of(intersection_type::triangle).is_front; } \
  float2 get_##which##_triangle_barycentric_coord() const { return __##which.of(intersection_type::triangle).barycentrics; }

template <class... Tags> struct intersection_query;

template <>
struct intersection_query<instancing, triangle_data> {
  intersection_query() = default;
  intersection_query(const intersection_query&) = delete;
  intersection_query& operator=(const intersection_query&) = delete;

  void reset(ray r, instance_acceleration_structure scene, uint mask, intersection_params params) {
    __require(all(isfinite(r.origin)) && all(isfinite(r.direction)) && any(r.direction != 0.0f));
    __require(isfinite(r.min_distance) && 0 <= r.min_distance && r.min_distance <= r.max_distance);
    __require(params.__forced == forced_opacity::none || params.__opacity == opacity_cull_mode::none);
    __ray = r, __mask = mask, __params = params, __next = scene.__primitives;
    __candidate = __committed = {};
    __is_over = false;
  }

  bool next() {
    __require(__next);
    while (!__is_over && __next->type != intersection_type::none) {
      __candidate = {__next++};
      bool is_opaque = __candidate.primitive->is_opaque;
      if (__params.__forced != forced_opacity::none) is_opaque = __params.__forced == forced_opacity::opaque;
      if (int(__params.__opacity) == (is_opaque ? 1 : 2) || !__is_met()) continue;
      if (!is_opaque || __candidate.type() == intersection_type::bounding_box) return true;
      commit_triangle_intersection();
    }
    __candidate = {};
    return false;
  }

  void abort() { __require(__next), __is_over = true; }
  void commit_triangle_intersection() { __commit(__candidate.of(intersection_type::triangle).distance); }
  void commit_bounding_box_intersection(float distance) {
    __candidate.of(intersection_type::bounding_box);
    __commit(distance);
  }

  float get_ray_min_distance() const { return __require(__next), __ray.min_distance; }
  float get_candidate_triangle_distance() const { return __candidate.of(intersection_type::triangle).distance; }
  float get_committed_distance() const { return __committed.any().distance; }
  __HIT_VALUES(candidate)
  __HIT_VALUES(committed)

  bool __is_in_range(float distance) const { return __ray.min_distance <= distance && distance <= __ray.max_distance; }

  bool __is_met() {
    device __primitive& primitive = *__candidate.primitive;
    if (!(primitive.mask & __mask) || int(__params.__geometry) == int(primitive.type)) return false;
    float3 origin = primitive.to_object * float4(__ray.origin, 1.0f);
    float3 direction = primitive.to_object * float4(__ray.direction, 0.0f);
    if (primitive.type == intersection_type::bounding_box)
      return __candidate.meets_box(origin, direction, __ray.min_distance, __ray.max_distance);
    return __candidate.meets_triangle(origin, direction) && __is_in_range(__candidate.distance) &&
           int(__params.__faces) != (__candidate.is_front ? 1 : 2);
  }

  void __commit(float distance) {
    __require(__is_in_range(distance));
    __committed = __candidate;
    __committed.distance = __ray.max_distance = distance;
    __is_over |= __params.__accepts_any;
  }

  ray __ray;
  uint __mask = 0;
  intersection_params __params;
  device __primitive* __next = nullptr;
  __hit __candidate, __committed;
  bool __is_over = false;
};

}  // namespace metal::raytracing
