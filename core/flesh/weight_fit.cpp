#include "core/flesh/weight_fit.h"

#include <algorithm>
#include <limits>

namespace sinew {
namespace {

/// A change of weight that is less is lost where an engine stores eight bits.
constexpr float leastExchange = 1e-3f;

} // namespace

WeightFit::WeightFit(const BoundSurface& surface, std::span<const PoseBatch> batches, PointIndex point,
                     std::span<const JointSlot> others, float indifference)
    : batches_(batches), point_(point), place_(surface.points[point]), ridge_(indifference * indifference) {
    for (const auto& [joint, weight] : surface.rows[point])
        terms_.push_back({joint, surface.held[joint], weight, weight, weight});
    for (const JointSlot joint : others)
        terms_.push_back({joint});
}

void WeightFit::aimAt(std::span<const LanePoints> targets) {
    const std::size_t count = terms_.size();
    const float share = 1.0f / static_cast<float>(batches_.size() * posesInBatch);
    // The target comes first, in place of the first joint's own way, which is none.
    thread_local LanePoints ways;
    thread_local std::vector<Lanes> sums;
    ways.resize(count);
    sums.assign(count * (count + 1) / 2, Lanes::Zero());
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
        const LanePoint first = batches_[batch].moved(terms_.front().joint, place_);
        for (std::size_t row = 0, entry = 0; row < count; ++row) {
            ways[row] = (row == 0 ? targets[batch][point_] : batches_[batch].moved(terms_[row].joint, place_)) - first;
            for (std::size_t column = 0; column <= row; ++column)
                sums[entry++] += ways[row].dot(ways[column]);
        }
    }
    gram_.assign(count * count, 0);
    constant_ = share * sums.front().sum();
    for (std::size_t row = 0, entry = 0; row < count; ++row) {
        Term& term = terms_[row];
        term.pull = ridge_ * term.original + (row == 0 ? 0 : share * sums[entry].sum());
        constant_ += ridge_ * term.original * term.original;
        ++entry;
        for (std::size_t column = 1; column <= row; ++column)
            gram_[column * count + row] = gram_[row * count + column] = share * sums[entry++].sum();
        gram_[row * count + row] += ridge_;
    }
}

void WeightFit::bar(JointSlot joint, bool barred) {
    if (const auto term = std::ranges::find(terms_, joint, &Term::joint); term != terms_.end())
        term->fixed = barred;
}

/// Moves weight from the joint that the error rises with most to the one where that helps most.
bool WeightFit::exchange(Terms& terms, int limit) const {
    const std::size_t count = terms.size();
    std::size_t giver = count;
    int used = 0;
    for (std::size_t each = 0; each < count; ++each) {
        used += terms[each].weight > 0 ? 1 : 0;
        if (!terms[each].fixed && terms[each].weight > 0 && (giver == count || terms[each].slope > terms[giver].slope))
            giver = each;
    }
    if (giver == count)
        return false;
    std::size_t taker = count;
    float amount = 0;
    float bestGain = 0;
    for (std::size_t each = 0; each < count; ++each) {
        const float fall = terms[giver].slope - terms[each].slope;
        if (terms[each].fixed || fall <= 0)
            continue;
        const float curvature = std::max(gram(giver, giver) + gram(each, each) - 2 * gram(giver, each), ridge_);
        const float moved = std::min(fall / curvature, terms[giver].weight);
        const bool fits = terms[each].weight > 0 || used < limit || moved == terms[giver].weight;
        if (const float gain = moved * (fall - curvature * moved / 2); fits && gain > bestGain)
            std::tie(taker, amount, bestGain) = std::tie(each, moved, gain);
    }
    if (taker == count)
        return false;
    terms[giver].weight -= amount;
    terms[taker].weight += amount;
    for (std::size_t each = 0; each < count; ++each)
        terms[each].slope += amount * (gram(taker, each) - gram(giver, each));
    return amount > leastExchange / 4 || terms[giver].weight == 0;
}

void WeightFit::descend(Terms& terms, int limit) const {
    constexpr int mostExchanges = 60;
    for (std::size_t row = 0; row < terms.size(); ++row) {
        terms[row].slope = -terms[row].pull;
        for (std::size_t column = 0; column < terms.size(); ++column)
            terms[row].slope += gram(row, column) * terms[column].weight;
    }
    for (int count = 0; count < mostExchanges; ++count)
        if (!exchange(terms, limit))
            break;
}

void WeightFit::solve(int limit) {
    for (Term& term : terms_)
        term.before = term.weight;
    descend(terms_, limit);
}

void WeightFit::reduceTo(int limit) {
    const auto isUsed = [](const Term& term) { return term.weight > 0; };
    for (auto used = std::ranges::count_if(terms_, isUsed); used > limit;
         used = std::ranges::count_if(terms_, isUsed)) {
        Terms best;
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t dropped = 0; dropped < terms_.size(); ++dropped) {
            if (terms_[dropped].fixed || !isUsed(terms_[dropped]))
                continue;
            Terms trial = terms_;
            const float freed = std::exchange(trial[dropped].weight, 0.0f);
            const auto heir =
                std::ranges::find_if(trial, [&](const Term& term) { return !term.fixed && isUsed(term); });
            if (heir == trial.end())
                break;
            heir->weight += freed;
            descend(trial, static_cast<int>(used) - 1);
            if (const double error = errorOf(trial); error < least)
                std::tie(best, least) = std::tie(trial, error);
        }
        if (best.empty())
            break;
        terms_ = std::move(best);
    }
    for (Term& term : terms_)
        term.before = term.weight;
}

double WeightFit::errorOf(const Terms& terms) const {
    double sum = constant_;
    for (std::size_t row = 0; row < terms.size(); ++row) {
        double product = -2.0 * terms[row].pull;
        for (std::size_t column = 0; terms[row].weight > 0 && column < terms.size(); ++column)
            product += static_cast<double>(gram(row, column)) * terms[column].weight;
        sum += product * terms[row].weight;
    }
    return sum;
}

double WeightFit::error() const {
    return errorOf(terms_);
}

double WeightFit::gainFrom(JointSlot joint) const {
    Terms trial = terms_;
    for (Term& term : trial)
        term.fixed = term.fixed && term.joint != joint;
    descend(trial, static_cast<int>(trial.size()));
    return error() - errorOf(trial);
}

void WeightFit::writeRow(Row& row, float momentum) const {
    row.clear();
    for (const Term& term : terms_)
        if (const float weight = term.weight + momentum * (term.weight - term.before); weight != 0)
            row.push_back({term.joint, weight});
}

} // namespace sinew
