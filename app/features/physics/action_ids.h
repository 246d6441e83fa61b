#pragma once

#include "app/session/action_id.h"

namespace sinew::ids {

inline constexpr ActionId physicsBalanceBallistic{"physics.balance.ballistic"};
inline constexpr ActionId physicsBalanceShow{"physics.balance.show"};
inline constexpr ActionId physicsBallAdd{"physics.ball.add"};
inline constexpr ActionId physicsBallKeep{"physics.ball.keep"};
inline constexpr ActionId physicsBallRemove{"physics.ball.remove"};
inline constexpr ActionId physicsBallThrow{"physics.ball.throw"};
inline constexpr ActionId physicsChainsAdd{"physics.chains.add"};
inline constexpr ActionId physicsClipBake{"physics.clip.bake"};
inline constexpr ActionId physicsClipLive{"physics.clip.live"};
inline constexpr ActionId physicsColliderAdd{"physics.collider.add"};
inline constexpr ActionId physicsColliderFit{"physics.collider.fit"};
inline constexpr ActionId physicsColliderRamp{"physics.collider.ramp"};
inline constexpr ActionId physicsColliderRemove{"physics.collider.remove"};
inline constexpr ActionId physicsRipplePaint{"physics.ripple.paint"};
inline constexpr ActionId physicsRipplePoke{"physics.ripple.poke"};
inline constexpr ActionId physicsRippleRemove{"physics.ripple.remove"};
inline constexpr ActionId physicsRippleUnmask{"physics.ripple.unmask"};
inline constexpr ActionId physicsSpringAdd{"physics.spring.add"};
inline constexpr ActionId physicsSpringRemove{"physics.spring.remove"};
inline constexpr ActionId physicsToolHandles{"physics.tool.handles"};
inline constexpr ActionId physicsToolRipple{"physics.tool.ripple"};

} // namespace sinew::ids
