#include "tiller/fields.hpp"

#include <gmock/gmock.h>

#include "tiller/profile_fields.hpp"
#include "tiller/toml.hpp"

namespace game {

enum class Quality : std::uint8_t { low, high };

struct Camera {
    std::string name{};
    float fov = 70;
    Quality quality = Quality::high;
    std::optional<int> fps_cap{};
    tiller::Curve zoom{.power = 2};

    friend bool operator==(const Camera&, const Camera&) = default;
};

struct Options {
    std::string first_camera{};
    bool subtitles = false;
    double gamma = 2.2;
    std::vector<Camera> cameras{};

    friend bool operator==(const Options&, const Options&) = default;
};

inline tiller::Type describe(tiller::Of<Quality> /*type*/) {
    static constexpr std::string_view names[]{"low", "high"};
    return tiller::choice<Quality>("quality", names);
}

inline tiller::Type describe(tiller::Of<Camera> /*type*/) {
    using tiller::field;
    static constexpr std::array fields{
        field<&Camera::name>("name", "", {.role = tiller::FieldRole::key}),
        field<&Camera::fov>("fov", "The field of view.", {.min = 40, .max = 120, .unit = "degrees"}),
        field<&Camera::quality>("quality", "How fine the picture is.", {.group = "Speed"}),
        field<&Camera::fps_cap>("fps_cap", "Frames a second, at most.", {.min = 10, .group = "Speed"}),
        field<&Camera::zoom>("zoom", "How the trigger zooms."),
    };
    return tiller::record<Camera>("camera", fields);
}

inline tiller::Type describe(tiller::Of<Options> /*type*/) {
    using tiller::field;
    static constexpr std::array fields{
        field<&Options::first_camera>("first_camera", "The camera to start with.", {.refers_to = "cameras"}),
        field<&Options::subtitles>("subtitles", "Shows what is said."),
        field<&Options::gamma>("gamma", "Brightness."),
        field<&Options::cameras>("cameras", "The cameras.", {.most = 3}),
    };
    return tiller::record<Options>("options", fields, 2);
}

}  // namespace game

namespace tiller::fields_test {
namespace {

using game::Camera;
using game::Options;
using testing::ElementsAre;
using testing::HasSubstr;

std::string errors_of(std::string_view text) {
    return to_string(from_toml<Options>(text, "o.toml").errors());
}

TEST(GamesOwnStruct, IsReadWithItsDefaultsAndInTheFilesOrder) {
    const Options options = from_toml<Options>(R"(
        first_camera = "chase"
        [cameras]
        top = { fov = 90, quality = "LOW" }
        chase = { fps_cap = 30, zoom = [[0, 0], [1, 0.5]] }
    )")
                                .value();
    EXPECT_EQ(options, (Options{.first_camera = "chase",
                                .cameras{{.name = "top", .fov = 90, .quality = game::Quality::low},
                                         {.name = "chase", .fps_cap = 30, .zoom{2, {{0, 0}, {1, 0.5F}}}}}}));
}

TEST(GamesOwnStruct, IsWrittenWithoutItsDefaults) {
    const Options options{.subtitles = true, .gamma = 0.1, .cameras{{.name = "top", .fov = 90.1F, .zoom{}}, {"b c"}}};
    const std::string text = to_toml(options);
    EXPECT_EQ(text, R"(format = 2
subtitles = true
gamma = 0.1

[cameras]
top = { fov = 90.1, zoom = 1 }
"b c" = {}
)");
    EXPECT_EQ(from_toml<Options>(text).value(), options);
}

TEST(GamesOwnStruct, GetsEveryErrorWithItsPlace) {
    EXPECT_EQ(errors_of(R"(first_camera = "tpo"
subtitles = 1
[cameras]
top = { fov = 10, qualty = "low" }
side = { quality = "hihg", fps_cap = 1.5, fov = nan })"),
              R"(o.toml:1:16: unknown camera 'tpo'; did you mean 'top'? If not, declare it under [cameras]
o.toml:2:13: subtitles must be true or false, not 1
o.toml:4:15: fov must be from 40 to 120, not 10
o.toml:4:19: unknown camera option 'qualty'; did you mean 'quality'?
o.toml:5:20: quality must be "low" or "high", not "hihg"; did you mean 'high'?
o.toml:5:38: fps_cap must be a whole number, not 1.5
o.toml:5:49: fov must be a finite number, not nan
)");
}

TEST(GamesOwnStruct, RefusesWhatDoesNotFit) {
    EXPECT_THAT(errors_of("cameras.a.fps_cap = 99999999999"), HasSubstr("1:21: fps_cap is out of range"));
    EXPECT_THAT(errors_of("cameras = { a = {}, b = {}, c = {}, d = {} }"),
                HasSubstr("too many cameras: the limit is 3"));
    EXPECT_THAT(errors_of("format = 3"), HasSubstr("format 3 is not known"));
    EXPECT_EQ(errors_of("format = 1"), "");
}

TEST(GamesOwnStruct, IsValidatedWhenBuiltInCode) {
    const Options options{.cameras{{.name = "a", .quality = game::Quality{7}}, {.name = "a", .fps_cap = 5}}};
    EXPECT_EQ(to_string(validate(options)), R"(cameras.a.quality: quality must be "low" or "high", not 7
cameras.a: cameras.a is there twice
cameras.a.fps_cap: fps_cap must be at least 10, not 5
)");
}

TEST(GamesOwnStruct, DrivesAForm) {
    Camera camera;
    const MutableValue form{camera};
    std::vector<std::string> labels;
    for (const Field& field : form.type().fields) labels.push_back(label_key(form.type(), field.name));
    EXPECT_THAT(labels, ElementsAre("camera.name", "camera.fov", "camera.quality", "camera.fps_cap", "camera.zoom"));

    form[1].set_number(form[1].options().max);
    form[3].resize(1);
    form[3][0].set_number(form[3][0].options().min);
    EXPECT_EQ(camera, (Camera{.fov = 120, .fps_cap = 10}));
    form.assign(Value::defaults(form.type()));
    EXPECT_EQ(camera, Camera{});
    EXPECT_THAT(reference_names(Options{.cameras{{"top"}, {"side"}}}, "cameras"), ElementsAre("top", "side"));
}

TEST(GamesOwnStruct, HasADebugPrint) {
    EXPECT_EQ(debug_print(Options{.cameras{{"top"}}}), R"(first_camera = ""
subtitles = false
gamma = 2.2
cameras.top.fov = 70
cameras.top.quality = "high"
cameras.top.fps_cap = (unset)
cameras.top.zoom.power = 2
cameras.top.zoom.points = []
)");
}

TEST(GamesOwnStruct, HasAReferenceTable) {
    const std::string table = reference_table(type_of<Camera>());
    EXPECT_THAT(table, HasSubstr("| `fov` | number, 40 to 120 (degrees) | `70` | The field of view. |\n| **Speed** |"));
    EXPECT_THAT(table, HasSubstr("| `fps_cap` | integer, at least 10 | | Frames a second, at most. |"));
}

TEST(Text, StaysTextInKeysAndValues) {
    for (const std::string name : {"a.b", "\"'\\", "two\nlines\r\t\x01\x7f", "[x] # = {", "Привет 日本 😀", "é\\é"}) {
        const Options options{.first_camera = name, .cameras{{name}}};
        EXPECT_EQ(from_toml<Options>(to_toml(options)).value(), options) << name;
    }
}

TEST(Text, ThatIsNotUtf8StillMakesAFileThatLoads) {
    const Options options{.cameras{{"caf\xE9 \xED\xA0\x80"}}};
    EXPECT_EQ(from_toml<Options>(to_toml(options))->cameras[0].name, "caf\uFFFD \uFFFD\uFFFD\uFFFD");
}

struct Kept {
    std::optional<int> cap = 60;
    std::string unknown{};
};

Type describe(Of<Kept> /*type*/) {
    static constexpr std::array fields{field<&Kept::cap>("cap", ""),
                                       field<&Kept::unknown>("unknown", "", {.role = FieldRole::rest})};
    return record<Kept>("kept", fields);
}

TEST(UnknownKeys, CanBeKeptAndWrittenBack) {
    const Kept kept = from_toml<Kept>("new = [1, 'a']\ncap = 30\n[later]\nx.y = true").value();
    EXPECT_EQ(to_toml(kept), "cap = 30\nnew = [1, \"a\"]\nlater = { x = { y = true } }\n");
}

TEST(Optionals, CanBeClearedWhereTheDefaultIsSet) {
    EXPECT_EQ(from_toml<Kept>(to_toml(Kept{.cap = std::nullopt}))->cap, std::nullopt);
}

}  // namespace
}  // namespace tiller::fields_test
