#pragma once

#include "quad.hpp"
#include "work_meter.hpp"

namespace pothole::life {

/// One way to compute Life. load() and step() may throw OverMemoryCap, and step() whatever the meter throws.
/// A step that throws has changed no cell.
class Engine {
public:
    Engine() = default;
    virtual ~Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    virtual void load(const QuadPtr& tree) = 0;
    virtual QuadPtr tree() = 0;
    virtual Census census() { return censusOf(tree()); }

    /// How far the engine would like to go next, from 1 to `remaining`.
    virtual Generation stride(Generation remaining) const = 0;

    /// Goes that far. Returns false if it only made room, and wants to be asked again.
    virtual bool step(Generation remaining) = 0;
};

} // namespace pothole::life
