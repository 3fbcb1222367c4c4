#include "m3g/transform.h"

#include "support/catch.h"
#include "workshop.h"

namespace candybar::m3g {
namespace {

TEST_CASE_METHOD(Objects, "A matrix is given and returned row by row", "[transform]") {
  const std::array<float, 16> rows{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
  Transform transform;
  transform.setElements(rows);
  std::array<float, 4> vector{0, 0, 0, 1};
  transform.transformVectors(heap, vector);
  CHECK(vector == std::array<float, 4>{4, 8, 12, 16});

  std::array<float, 16> columns{};
  transform.transpose();
  transform.get(columns);
  CHECK(columns[1] == 5);
  CHECK_THROWS_AS(transform.get(vector), IllegalArgumentException);
  CHECK_THROWS_AS(transform.setElements(vector), IllegalArgumentException);
  CHECK_THROWS_AS(transform.transformVectors(heap, std::span(columns).first(6)),
                  IllegalArgumentException);
}

TEST_CASE_METHOD(Objects, "The last transformation to be added acts first", "[transform]") {
  Transform transform;
  transform.postTranslate(10, 0, 0);
  transform.postRotate(90, 0, 0, 1e-30F);
  transform.postScale(2, 3, 4);
  const auto pairs = VertexArray::create(heap, 1, 2, 1);
  pairs->setBytes(0, 1, std::array<std::int8_t, 2>{1, -1});
  std::array<float, 4> out{};
  transform.transformArray(*pairs, out, true);
  CHECK(isCloseTo({out[0], out[1], out[2]}, {13, 2, 0}));
  transform.transformArray(*pairs, out, false);
  CHECK(isCloseTo({out[0], out[1], out[3]}, {3, 2, 0}));
  CHECK_THROWS_AS(transform.transformArray(*VertexArray::create(heap, 1, 4, 1), out, true),
                  IllegalArgumentException);
  CHECK_THROWS_AS(transform.transformArray(*VertexArray::create(heap, 2, 3, 1), out, true),
                  IllegalArgumentException);
}

TEST_CASE("A rotation needs an axis, unless its angle is 0", "[transform]") {
  Transform byAxis;
  byAxis.postRotate(0, 0, 0, 0);
  byAxis.postRotate(120, 1, 1, 1);
  Transform byQuaternion;
  byQuaternion.postRotateQuat(7, 7, 7, 7);
  CHECK(isCloseTo(byAxis.matrix(), byQuaternion.matrix()));
  CHECK(isCloseTo(byAxis.matrix()[0], {0, 1, 0}));
  CHECK_THROWS_AS(byAxis.postRotate(1, 0, 0, 0), IllegalArgumentException);
  CHECK_THROWS_AS(byAxis.postRotateQuat(0, 0, 0, 0), IllegalArgumentException);
}

TEST_CASE("Only a matrix with no inverse is refused, however small it is", "[transform]") {
  Transform tiny;
  tiny.postScale(1e-18F, 1e-18F, 1e-18F);
  tiny.invert();
  CHECK(std::abs(tiny.matrix()[0].x / 1e18F - 1) < 1e-6F);
  for (const float scale : {0.0F, 1e-44F}) {
    Transform flat;
    flat.postRotate(33, 1, 2, 3);
    flat.postScale(1, scale, 1);
    CHECK_THROWS_AS(flat.invert(), ArithmeticException);
  }
}

TEST_CASE_METHOD(Objects, "A node's transformation is T R S M, and can be undone", "[transform]") {
  const auto node = group();
  const auto other = group();
  for (int round = 0; round < 100; ++round) {
    placeAnywhere(*other);
    Transform matrix(other->composite());
    matrix.invert();
    REQUIRE(isCloseTo(matrix.matrix() * other->composite(), glm::mat4(1)));

    const glm::vec3 first = anyAxis();
    const glm::vec3 second = anyAxis();
    const float angle = anyFloat(-720, 720);
    node->setTransform(&matrix);
    node->setScale(1, 2, 3);
    node->scale(2, 1, -1);
    node->setOrientation(angle, first.x, first.y, first.z);
    node->preRotate(30, second.x, second.y, second.z);
    node->postRotate(50, second.x, second.y, second.z);
    node->setTranslation(1, 2, 3);
    node->translate(angle / 100, 0, 1);

    Transform expected;
    expected.postTranslate(1 + angle / 100, 2, 4);
    expected.postRotate(30, second.x, second.y, second.z);
    expected.postRotate(angle, first.x, first.y, first.z);
    expected.postRotate(50, second.x, second.y, second.z);
    expected.postScale(2, 2, -3);
    expected.postMultiply(matrix);
    REQUIRE(isCloseTo(node->composite(), expected.matrix()));

    std::array<float, 4> read{};
    node->getOrientation(read);
    node->setOrientation(read[0], read[1], read[2], read[3]);
    REQUIRE(isCloseTo(node->composite(), expected.matrix()));
  }
}

TEST_CASE_METHOD(Objects, "A texture's matrix may project, but not a node's", "[transform]") {
  glm::mat4 matrix(1);
  matrix[2].w = 1;
  const Transform projection(matrix);
  CHECK_THROWS_AS(group()->setTransform(&projection), IllegalArgumentException);
  const auto texture = Texture2D::create(*Image2D::create(heap, Image2D::RGB, {1, 1}));
  texture->setTransform(&projection);
  CHECK(texture->composite() == matrix);
  texture->setTransform(nullptr);
  CHECK(texture->composite() == glm::mat4(1));
}

TEST_CASE_METHOD(Objects, "A node's matrix may end in a 1 that was rounded", "[transform]") {
  const auto node = group();
  const auto setLast = [&](float last) {
    glm::mat4 matrix(2);
    matrix[3].w = last;
    const Transform transform(matrix);
    node->setTransform(&transform);
    return node->composite()[3].w;
  };
  CHECK(setLast(0.99999994F) == 1);
  CHECK(setLast(1.000007F) == 1);
  CHECK_THROWS_AS(setLast(1.0001F), IllegalArgumentException);
}

TEST_CASE_METHOD(Objects, "A number that has gone wrong spreads, and throws nothing",
                 "[transform]") {
  const float wrong = GENERATE(NAN, INFINITY);
  const auto root = group();
  Group& node = addGroup(*root);
  Transform transform;
  transform.postTranslate(wrong, 0, 0);
  node.setTransform(&transform);
  CHECK(std::isnan((*root->transformTo(node))[3].x));
  CHECK_NOTHROW(transform.invert());
  CHECK_NOTHROW(Camera::create(heap)->setPerspective(60, wrong, 1, 2));
  CHECK_NOTHROW(Fog::create(heap)->setDensity(wrong));
}

TEST_CASE_METHOD(Objects, "A camera maps its view volume to the unit cube", "[transform]") {
  const auto camera = Camera::create(heap);
  const auto projected = [&](const glm::vec3& point) {
    const glm::vec4 clip = *camera->projection() * glm::vec4(point, 1);
    return glm::vec3(clip) / clip.w;
  };
  camera->setPerspective(90, 2, 1, 5);
  CHECK(isCloseTo(projected({2, 1, -1}), {1, 1, -1}));
  CHECK(isCloseTo(projected({-10, 5, -5}), {-1, 1, 1}));
  camera->setParallel(4, 0.5F, 3, -1);
  CHECK(isCloseTo(projected({1, 2, -3}), {1, 1, -1}));
  CHECK(isCloseTo(projected({0, -2, 1}), {0, -1, 1}));

  Transform transform;
  camera->setPerspective(60, 1, 2, 2);
  CHECK(camera->getProjection(nullptr) == Camera::PERSPECTIVE);
  CHECK_THROWS_AS(camera->getProjection(&transform), ArithmeticException);
  CHECK_THROWS_AS(camera->setPerspective(180, 1, 1, 2), IllegalArgumentException);
}

}  // namespace
}  // namespace candybar::m3g
