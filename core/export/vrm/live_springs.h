#pragma once

#include "core/export/vrm/vrm_files.h"
#include "core/io/json.h"
#include "core/physics/vrm_springs.h"

namespace sinew::vrm {

/// The springs of a T-posed avatar as VRMC_springBone holds them.
class LiveSprings {
public:
    /// The avatar gains a node at the end of each chain that has none. After that its nodes must stay as they are. The
    /// springs are fitted to some of the project's `clips`. What `request` points to outlives this.
    LiveSprings(Document& avatar, const Request& request, std::span<const Clip* const> clips);
    LiveSprings(const LiveSprings&) = delete;
    LiveSprings& operator=(const LiveSprings&) = delete;

    /// Null where there are no springs.
    Json asJson() const;

    /// Tells how far the tips are from Sinew's in those clips or, with none, in a trial shake.
    Message comparison(const Progress& progress) const;

private:
    /// In metres.
    struct Gaps {
        double sum = 0;
        double worst = 0;
        double swing = 0; ///< Summed too: how far the tips are from where they would be with no springs.
        double count = 0;
    };

    std::vector<Surroundings::Attached> collidersFor(std::size_t bone, const Document& avatar) const;
    SpringTrial trialOf(const Request& request, const Clip& clip) const;
    void addTrials(const Request& request, std::span<const Clip* const> clips);
    void compare(const SpringTrial& trial, Gaps& gaps) const;

    Hierarchy tree_;
    double size_ = 0;
    Surroundings surroundings_;
    std::vector<SpringBone> ours_;
    std::vector<VrmBone> theirs_;
    std::vector<int> tails_;
    std::vector<SpringTrial> trials_;
};

} // namespace sinew::vrm
