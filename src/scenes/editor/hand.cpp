#include "hand.hpp"

#include "editor/shaping.hpp"
#include "pothole/gfx/shapes.hpp"

namespace pothole::scenes::editing {

using namespace gfx;
using base::Fixed;

Selection Hand::thingAt(Vec2 at) const {
    Selection nearest;
    float reach = 0;
    const auto consider = [&](const Selection& thing) {
        const float apart = (m_view.toStage(*spotOf(thing)) - at).length();
        if (apart < reach) std::tie(nearest, reach) = std::pair(thing, apart);
    };
    const editor::Draft& draft = m_bench.draft();
    const bool shapes = m_tools.tool() == Tool::Shape;
    reach = shapes ? 15 : 0;
    for (std::size_t index = 0; index < draft.points.size(); ++index) consider(ChosenPoint{index});
    if (nearest.index() != 0 || (!shapes && !m_tools.piece())) return nearest;
    reach = std::max(10.F, real(m_view.scale) * 3.5F);
    for (std::size_t index = 0; index < draft.track.items.size(); ++index) consider(ChosenItem{index});
    return nearest;
}

std::optional<editor::Spot> Hand::spotOf(const Selection& thing) const {
    if (const auto* point = std::get_if<ChosenPoint>(&thing)) return m_bench.plan().spotOfPoint(point->index);
    const auto* chosen = std::get_if<ChosenItem>(&thing);
    if (chosen == nullptr) return std::nullopt;
    const race::Item& item = m_bench.draft().track.items[chosen->index];
    return m_bench.plan().spotOf({item.at, item.lane});
}

std::optional<editor::RoadSpot> Hand::roadAt(Vec2 at) const {
    const editor::Plan& plan = m_bench.plan();
    const editor::RoadSpot place = plan.locate(m_view.toPlan(at));
    const double halfWidth = toDouble(plan.surfaceAt(place.at).edge * race::laneWidth);
    const double beside = abs(plan.poseAt(place.at).spot - m_view.toPlan(at)) - halfWidth;
    return beside * m_view.scale < 14 ? std::optional(place) : std::nullopt;
}

editor::Stretch Hand::spanAround(Fixed at) const {
    const editor::Draft& draft = m_bench.draft();
    return {draft.points[draft.spanAt(at)], draft.endOfSpan(draft.spanAt(at))};
}

bool Hand::grab(Vec2 at) {
    const Selection thing = thingAt(at);
    const auto road = roadAt(at);
    if (m_tools.tool() == Tool::Place || (thing.index() == 0 && !road)) return false;
    m_bench.selection = thing;
    if (thing.index() == 0) addAt(*road);
    const editor::Spot pointed = m_view.toPlan(at);
    m_grip = {m_bench.draft(), spotOf(m_bench.selection).value_or(pointed) - pointed,
              road.value_or(editor::RoadSpot{})};
    return true;
}

void Hand::addAt(editor::RoadSpot place) {
    if (m_tools.brush()) return;
    const auto piece = m_tools.piece();
    const auto more =
        piece ? withItem(m_bench.plan(), *piece, place) : withPointAt(m_bench.draft(), place.at);
    if (!more) return;
    m_bench.preview(more);
    m_bench.selection =
        piece ? Selection(ChosenItem{more->track.items.size() - 1}) : ChosenPoint{more->spanAt(place.at)};
    m_bench.game.shell.mixer.play(audio::Effect::MenuMove);
}

void Hand::drag(Vec2 to) {
    const editor::Plan& plan = m_bench.plan();
    // A point that went under a panel could not be taken hold of again.
    const Rect reach = mapArea.grown(-6);
    const editor::Spot spot =
        m_view.toPlan({std::clamp(to.x, reach.x, reach.right()), std::clamp(to.y, reach.y, reach.bottom())}) +
        m_grip->offset;
    if (const auto* point = std::get_if<ChosenPoint>(&m_bench.selection)) {
        m_bench.preview(withPointMoved(m_grip->before, point->index, spot));
    } else if (const auto* item = std::get_if<ChosenItem>(&m_bench.selection)) {
        editor::Draft moved = m_grip->before;
        putAt(moved.track.items[item->index], plan, plan.locate(spot));
        m_bench.preview(std::move(moved));
    } else if (m_tools.brush()) {
        const Fixed length = plan.lap().length();
        const Fixed step = plan.locate(spot).at - m_grip->start.at - m_grip->travelled;
        const Fixed travelled = std::clamp(m_grip->travelled + step - roundTo(step, length), -length, length);
        Fixed from = m_grip->start.at + std::min(travelled, Fixed(0));
        if (from < 0) from += length;
        m_grip->travelled = travelled;
        paint({from, from + abs(travelled)});
    }
}

void Hand::paint(editor::Stretch stretch) {
    m_bench.preview(
        painted(m_grip->before, stretch, paintOf(*m_tools.brush(), m_grip->start.lane, m_bench.place())));
    const Fixed middle = (stretch.from + stretch.to) / 2;
    const Fixed length = m_bench.plan().lap().length();
    m_bench.selection = ChosenRoad{middle < length ? middle : middle - length};
}

void Hand::drop(bool wasDragged) {
    if (const auto brush = m_tools.brush(); brush && !wasDragged) {
        // A click on a feature is for its settings.
        const race::Section& here = m_bench.plan().sectionAt(m_grip->start.at);
        const auto* feature = std::get_if<editor::Feature>(&*brush);
        const bool isThere = feature != nullptr && ((*feature == editor::Feature::Island && here.island) ||
                                                    (*feature == editor::Feature::Water && here.water));
        if (!isThere) paint(spanAround(m_grip->start.at));
        m_bench.selection = ChosenRoad{m_grip->start.at};
    }
    m_grip.reset();
    m_bench.commit();
}

void Hand::clickGround(Vec2 at) {
    m_bench.selection = {};
    if (const auto road = roadAt(at); road && m_tools.tool() == Tool::Place)
        m_bench.selection = ChosenRoad{road->at};
    if (m_tools.tool() != Tool::Shape) return;
    const editor::Spot spot = m_view.toPlan(at);
    const editor::Stretch span = spanAround(m_bench.plan().locate(spot).at);
    const Fixed middle = (span.from + span.to) / 2;
    const auto marked = withPointAt(m_bench.draft(), middle);
    const auto bent = marked ? withPointMoved(*marked, marked->spanAt(middle), spot) : std::nullopt;
    m_bench.apply(bent);
    if (bent) m_bench.selection = ChosenPoint{marked->spanAt(middle)};
}

void Hand::drawDetour(const MapCanvas& map, Vec2 pointer) const {
    const editor::Plan& plan = m_bench.plan();
    const editor::Stretch span = spanAround(plan.locate(m_view.toPlan(pointer)).at);
    for (const Fixed end : {span.from, span.to})
        strokeLine(map.canvas, map.view.toStage(plan.poseAt(end).spot), pointer, 2,
                   colors::paper.faded(0.45F));
    fillCircle(map.canvas, pointer, 7, colors::paper.faded(0.55F));
}

void Hand::drawProspect(const MapCanvas& map, Vec2 pointer) const {
    const editor::Plan& plan = m_bench.plan();
    if (const auto spot = spotOf(thingAt(pointer))) {
        strokeArc(map.canvas, map.view.toStage(*spot), 15, 3, 0, 2 * pi, colors::paper);
        return;
    }
    const auto road = roadAt(pointer);
    if (!road) {
        if (m_tools.tool() == Tool::Shape) drawDetour(map, pointer);
        return;
    }
    if (m_tools.brush()) {
        tintStretch(map, plan, spanAround(road->at), colors::paper.faded(0.2F));
    } else if (const auto piece = m_tools.piece()) {
        race::Item item = editor::itemOf(*piece);
        putAt(item, plan, *road);
        drawItem(map, plan, item, 0.7F);
    } else {
        fillCircle(map.canvas, map.view.toStage(plan.poseAt(road->at).spot), 7, colors::paper.faded(0.55F));
    }
}

void Hand::draw(const MapCanvas& map, std::optional<Vec2> pointer) const {
    if (pointer && !m_grip) drawProspect(map, *pointer);
    const bool shapes = m_tools.tool() == Tool::Shape;
    for (std::size_t index = 0; index < m_bench.draft().points.size(); ++index) {
        const Vec2 at = map.view.toStage(m_bench.plan().spotOfPoint(index));
        if (!mapArea.grown(12).contains(at)) continue;
        if (shapes) drawHandle(map.canvas, at, 7, colors::paper);
        if (m_tools.brush()) fillCircle(map.canvas, at, 3, colors::paper);
    }
    const auto spot = spotOf(m_bench.selection);
    if (!spot) return;
    if (std::holds_alternative<ChosenPoint>(m_bench.selection)) {
        drawHandle(map.canvas, map.view.toStage(*spot), 10, colors::gold);
    } else {
        strokeArc(map.canvas, map.view.toStage(*spot), std::max(17.F, real(map.view.scale) * 7), 3, 0, 2 * pi,
                  colors::gold);
    }
}

} // namespace pothole::scenes::editing
