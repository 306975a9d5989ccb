// Highway includes this file once for each instruction set, and picks among the copies at run time.
#include "shape.hpp"

#include <algorithm>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "platform/raster/fill.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace pothole::platform::raster::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, Frame::longestVector>;
using PixelTag = hn::RebindToUnsigned<FloatTag>;
using IndexTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Pixels = hn::Vec<PixelTag>;
using Indices = hn::Vec<IndexTag>;

HWY_INLINE Floats floats(float value) {
    return hn::Set(FloatTag(), value);
}

HWY_INLINE Indices indices(int value) {
    return hn::Set(IndexTag(), value);
}

/// The middles of the pixels from this one on.
HWY_INLINE Floats middlesFrom(int first) {
    return hn::Add(hn::Iota(FloatTag(), 0), floats(static_cast<float>(first) + 0.5F));
}

HWY_INLINE Floats valueOf(const Gradient& gradient, Floats x, Floats y) {
    return hn::MulAdd(x, floats(gradient.perX),
                      hn::MulAdd(y, floats(gradient.perY), floats(gradient.atOrigin)));
}

HWY_INLINE Pixels texelsAt(const Texture& texture, Indices x, Indices y) {
    const Indices column = hn::Min(hn::Max(x, indices(0)), indices(texture.size.width - 1));
    const Indices row = hn::Min(hn::Max(y, indices(0)), indices(texture.size.height - 1));
    const Indices inWeave = hn::And(row, indices(Texture::weave - 1));
    const Indices rowStart = hn::Add(hn::Mul(hn::Sub(row, inWeave), indices(texture.size.width)), inWeave);
    return hn::GatherIndex(PixelTag(), texture.texels.data(),
                           hn::Add(rowStart, hn::ShiftLeft<Texture::weaveBits>(column)));
}

/// `share` is from 0 to 255. Two channels fit in a lane at once, with a spare byte above each.
HWY_INLINE Pixels mixed(Pixels from, Pixels to, Pixels share) {
    const Pixels lowBytes = hn::Set(PixelTag(), 0x00ff00ff);
    const Pixels rest = hn::Sub(hn::Set(PixelTag(), 256), share);
    const Pixels even =
        hn::Add(hn::Mul(hn::And(from, lowBytes), rest), hn::Mul(hn::And(to, lowBytes), share));
    const Pixels odd = hn::Add(hn::Mul(hn::And(hn::ShiftRight<8>(from), lowBytes), rest),
                               hn::Mul(hn::And(hn::ShiftRight<8>(to), lowBytes), share));
    return hn::Or(hn::And(hn::ShiftRight<8>(even), lowBytes), hn::AndNot(lowBytes, odd));
}

HWY_INLINE Pixels sample(const Shape& shape, Floats x, Floats y) {
    if (!shape.texture) return hn::Set(PixelTag(), shape.plainTexel);
    const Texture& texture = *shape.texture;
    const Indices u = hn::ConvertTo(IndexTag(), valueOf(shape.u, x, y));
    const Indices v = hn::ConvertTo(IndexTag(), valueOf(shape.v, x, y));
    const Indices left = hn::ShiftRight<8>(u);
    const Indices top = hn::ShiftRight<8>(v);
    if (!shape.smooth) return texelsAt(texture, left, top);

    const Indices right = hn::Add(left, indices(1));
    const Indices bottom = hn::Add(top, indices(1));
    const Pixels across = hn::BitCast(PixelTag(), hn::And(u, indices(255)));
    const Pixels down = hn::BitCast(PixelTag(), hn::And(v, indices(255)));
    return mixed(mixed(texelsAt(texture, left, top), texelsAt(texture, right, top), across),
                 mixed(texelsAt(texture, left, bottom), texelsAt(texture, right, bottom), across), down);
}

template <int Shift>
HWY_INLINE Floats channelOf(Pixels pixels) {
    return hn::ConvertTo(FloatTag(),
                         hn::And(hn::BitCast(IndexTag(), hn::ShiftRight<Shift>(pixels)), indices(255)));
}

/// One channel of tinted texels over what shows through them. It leaves rubbish in the alpha.
template <int Shift>
HWY_INLINE Pixels blended(Pixels texels, Floats tint, Pixels under, Floats through) {
    const Floats sum = hn::MulAdd(channelOf<Shift>(texels), tint, hn::Mul(channelOf<Shift>(under), through));
    // Adding 2^23 rounds it, and leaves the whole number in the lowest bits.
    const Floats rounded = hn::Add(hn::Min(hn::Max(sum, floats(0)), floats(255)), floats(0x1p23F));
    return hn::ShiftLeft<Shift>(hn::BitCast(PixelTag(), rounded));
}

/// `x` and `y` are from the shape's origin.
HWY_INLINE Pixels shade(const Shape& shape, Floats x, Floats y, Pixels under) {
    const Pixels texels = sample(shape, x, y);
    if (shape.keepsTexels) return texels;
    const Floats alpha = hn::Mul(channelOf<24>(texels), valueOf(shape.tint[3], x, y));
    const Floats through = shape.opaque ? floats(0) : hn::NegMulAdd(alpha, floats(1.F / 255), floats(1));
    const Pixels red = blended<16>(texels, valueOf(shape.tint[0], x, y), under, through);
    const Pixels green = blended<8>(texels, valueOf(shape.tint[1], x, y), under, through);
    const Pixels blue = blended<0>(texels, valueOf(shape.tint[2], x, y), under, through);
    return hn::Or(hn::Or(hn::Set(PixelTag(), 0xff000000), red), hn::Or(green, blue));
}

/// The first pixels whose middles are at or past these places, within the clip.
HWY_INLINE Indices pixelsFrom(const Shape& shape, Floats x) {
    return hn::ConvertTo(IndexTag(), hn::Ceil(hn::Min(hn::Max(hn::Sub(x, floats(0.5F)), floats(shape.left)),
                                                      floats(shape.right))));
}

/// Where each row of a vector of them enters the shape, and where it leaves.
HWY_INLINE void findRuns(const Shape& shape, int firstRow, std::int32_t* starts, std::int32_t* ends) {
    const Floats y = middlesFrom(firstRow);
    Floats least = floats(shape.right);
    Floats most = floats(shape.left);
    for (const Edge& edge : shape.edges) {
        const Floats x = hn::MulAdd(hn::Sub(y, floats(edge.top)), floats(edge.slope), floats(edge.x));
        const auto crosses = hn::AndNot(hn::Lt(y, floats(edge.top)), hn::Lt(y, floats(edge.bottom)));
        least = hn::IfThenElse(crosses, hn::Min(least, x), least);
        most = hn::IfThenElse(crosses, hn::Max(most, x), most);
    }
    hn::StoreU(pixelsFrom(shape, least), IndexTag(), starts);
    hn::StoreU(pixelsFrom(shape, most), IndexTag(), ends);
}

HWY_INLINE void fillRun(const Shape& shape, int row, std::uint32_t* pixels, int start, int end) {
    const Floats y = floats(static_cast<float>(row) + 0.5F - shape.originY);
    for (int x = start; x < end; x += static_cast<int>(hn::Lanes(PixelTag()))) {
        const Pixels under = hn::LoadU(PixelTag(), pixels + x);
        const Pixels shaded = shade(shape, hn::Sub(middlesFrom(x), floats(shape.originX)), y, under);
        const auto inside = hn::RebindMask(PixelTag(), hn::Lt(hn::Iota(IndexTag(), 0), indices(end - x)));
        hn::StoreU(hn::IfThenElse(inside, shaded, under), PixelTag(), pixels + x);
    }
}

// NOLINTNEXTLINE(misc-use-internal-linkage): HWY_EXPORT takes each copy by name.
void fillBand(Frame& frame, int top, std::span<const Shape* const> shapes) {
    std::array<std::int32_t, bandHeight> starts{};
    std::array<std::int32_t, bandHeight> ends{};
    for (const Shape* shape : shapes) {
        const int first = std::max(top, shape->firstRow);
        const int rows = std::min(top + bandHeight, shape->endRow) - first;
        for (int row = 0; row < rows; row += static_cast<int>(hn::Lanes(FloatTag())))
            findRuns(*shape, first + row, starts.data() + row, ends.data() + row);
        for (int row = 0; row < rows; ++row) {
            const auto index = static_cast<std::size_t>(row);
            fillRun(*shape, first + row, frame.row(first + row), starts[index], ends[index]);
        }
    }
}

} // namespace pothole::platform::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pothole::platform::raster {

HWY_EXPORT(fillBand);

void fillBand(Frame& frame, int top, std::span<const Shape* const> shapes) {
    HWY_DYNAMIC_DISPATCH(fillBand)(frame, top, shapes);
}

} // namespace pothole::platform::raster
#endif
