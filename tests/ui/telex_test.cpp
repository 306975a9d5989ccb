#include "pothole/base/text.hpp"
#include "pothole/ui/telex.hpp"

#include <doctest/doctest.h>

namespace pothole::ui {
namespace {

using Spellings = std::initializer_list<std::pair<const char*, const char*>>;

void checkTelex(Spellings spellings) {
    for (const auto& [keys, expected] : spellings) {
        std::u32string text;
        for (const char32_t key : base::decodeUtf8(keys)) text = typeTelex(text, key);
        CHECK(base::encodeUtf8(text) == std::string(expected));
    }
}

} // namespace

TEST_CASE("Telex spells Vietnamese names") {
    checkTelex({{"Ngocj Anhs", "Ngọc Ánh"},
                {"Nguyeenx Thij Thuyf", "Nguyễn Thị Thùy"},
                {"Traanf Hwng DDaoj", "Trần Hưng Đạo"},
                {"Lee Lowij", "Lê Lợi"},
                {"Phamj Quoocs Tuaans", "Phạm Quốc Tuấn"},
                {"Hoangf Thij Hoaif", "Hoàng Thị Hoài"},
                {"Huynhf Ngocj Dieeuj", "Huỳnh Ngọc Diệu"},
                {"Vux DDuwcs Thawngs", "Vũ Đức Thắng"},
                {"DDawngj Thuyf Traam", "Đặng Thùy Trâm"},
                {"Buif Xuaan Phais", "Bùi Xuân Phái"},
                {"DDoox Mwowif", "Đỗ Mười"},
                {"Duowng Thu Huwowng", "Dương Thu Hương"},
                {"Vox Nguyeen Giaps", "Võ Nguyên Giáp"},
                {"Luwu Quang Vux", "Lưu Quang Vũ"},
                {"Trinhj Coong Sown", "Trịnh Công Sơn"},
                {"Quachs Quynhf Quys", "Quách Quỳnh Quý"},
                {"Huwux Nghiax Hoaf", "Hữu Nghĩa Hòa"},
                {"Kieeuf Oanh Uyeen", "Kiều Oanh Uyên"},
                {"Thaor Yeens Thw", "Thảo Yến Thư"},
                {"Giangf A Paos Ginf", "Giàng A Páo Gìn"},
                {"NGUYEENX DDUWCS", "NGUYỄN ĐỨC"}});
}

TEST_CASE("Telex takes marks and tones at any point of the word") {
    checkTelex({{"Vieejt", "Việt"},
                {"Vietej", "Việt"},
                {"Vijeet", "Việt"},
                {"Ducdws", "Đức"},
                {"Hofang", "Hoàng"},
                {"Truongwf", "Trường"},
                {"Anhsf", "Ành"},
                {"Tanaw", "Tăn"}});
}

TEST_CASE("a Telex key typed twice is itself, and z takes the tone off") {
    checkTelex({{"Rosse", "Rose"},
                {"Alexx", "Alex"},
                {"Leee", "Lee"},
                {"Daww", "Daw"},
                {"Anhsz", "Anh"},
                {"Zoe", "Zoe"},
                {"Will", "Will"},
                {"Hoaf_1", "Hòa_1"}});
}

TEST_CASE("a tone from the keys on screen goes on and off") {
    CHECK(toggleTone(U"Lê Hoang", U'f') == U"Lê Hoàng");
    CHECK(toggleTone(U"Lê Hoàng", U'f') == U"Lê Hoang");
    CHECK(toggleTone(U"Ng", U's') == U"Ng");
    CHECK(toggleTone(U"", U's').empty());
}

TEST_CASE("letters of European keyboards are not taken for an input method") {
    for (const char32_t letter : std::u32string_view(U"ưđăâệĐ")) CHECK(isVietnameseLetter(letter));
    for (const char32_t letter : std::u32string_view(U"wéàüñц")) CHECK_FALSE(isVietnameseLetter(letter));
}

} // namespace pothole::ui
