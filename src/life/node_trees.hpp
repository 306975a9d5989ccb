#pragma once

#include "node_store.hpp"
#include "quad.hpp"
#include "work_meter.hpp"

/// Between a Pattern's tree and HashLife's. Each costs in proportion to the distinct squares.
namespace pothole::life {

NodeId importTree(NodeStore& store, const QuadPtr& tree, WorkMeter& meter);
QuadPtr exportTree(NodeStore& store, NodeId root, WorkMeter& meter);

/// Much cheaper than exporting the tree to ask it.
Census takeCensus(NodeStore& store, NodeId root, WorkMeter& meter);

} // namespace pothole::life
