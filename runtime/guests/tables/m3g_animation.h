// M3G's keyframe animation.
#pragma once

#include "m3g/animation/animation_controller.h"
#include "m3g/animation/animation_track.h"
#include "m3g/animation/keyframe_sequence.h"
#include "tables/member.h"

namespace candybar::tables {

template <class Guest>
constexpr Member<Guest> keyframeSequence[] = {
    {"LINEAR", m3g::KeyframeSequence::LINEAR},
    {"SLERP", m3g::KeyframeSequence::SLERP},
    {"SPLINE", m3g::KeyframeSequence::SPLINE},
    {"SQUAD", m3g::KeyframeSequence::SQUAD},
    {"STEP", m3g::KeyframeSequence::STEP},
    {"CONSTANT", m3g::KeyframeSequence::CONSTANT},
    {"LOOP", m3g::KeyframeSequence::LOOP},

    {"getComponentCount()", calls<&m3g::KeyframeSequence::getComponentCount>},
    {"getKeyframeCount()", calls<&m3g::KeyframeSequence::getKeyframeCount>},
    {"getInterpolationType()", calls<&m3g::KeyframeSequence::getInterpolationType>},
    {"setKeyframe(index, time, value)", calls<&m3g::KeyframeSequence::setKeyframe>},
    {"getKeyframe(index, value)", calls<&m3g::KeyframeSequence::getKeyframe>},
    {"setValidRange(first, last)", calls<&m3g::KeyframeSequence::setValidRange>},
    {"getValidRangeFirst()", calls<&m3g::KeyframeSequence::getValidRangeFirst>},
    {"getValidRangeLast()", calls<&m3g::KeyframeSequence::getValidRangeLast>},
    {"setDuration(duration)", calls<&m3g::KeyframeSequence::setDuration>},
    {"getDuration()", calls<&m3g::KeyframeSequence::getDuration>},
    {"setRepeatMode(mode)", calls<&m3g::KeyframeSequence::setRepeatMode>},
    {"getRepeatMode()", calls<&m3g::KeyframeSequence::getRepeatMode>},
};

template <class Guest>
constexpr Member<Guest> animationTrack[] = {
    {"ALPHA", m3g::AnimationTrack::ALPHA},
    {"AMBIENT_COLOR", m3g::AnimationTrack::AMBIENT_COLOR},
    {"COLOR", m3g::AnimationTrack::COLOR},
    {"CROP", m3g::AnimationTrack::CROP},
    {"DENSITY", m3g::AnimationTrack::DENSITY},
    {"DIFFUSE_COLOR", m3g::AnimationTrack::DIFFUSE_COLOR},
    {"EMISSIVE_COLOR", m3g::AnimationTrack::EMISSIVE_COLOR},
    {"FAR_DISTANCE", m3g::AnimationTrack::FAR_DISTANCE},
    {"FIELD_OF_VIEW", m3g::AnimationTrack::FIELD_OF_VIEW},
    {"INTENSITY", m3g::AnimationTrack::INTENSITY},
    {"MORPH_WEIGHTS", m3g::AnimationTrack::MORPH_WEIGHTS},
    {"NEAR_DISTANCE", m3g::AnimationTrack::NEAR_DISTANCE},
    {"ORIENTATION", m3g::AnimationTrack::ORIENTATION},
    {"PICKABILITY", m3g::AnimationTrack::PICKABILITY},
    {"SCALE", m3g::AnimationTrack::SCALE},
    {"SHININESS", m3g::AnimationTrack::SHININESS},
    {"SPECULAR_COLOR", m3g::AnimationTrack::SPECULAR_COLOR},
    {"SPOT_ANGLE", m3g::AnimationTrack::SPOT_ANGLE},
    {"SPOT_EXPONENT", m3g::AnimationTrack::SPOT_EXPONENT},
    {"TRANSLATION", m3g::AnimationTrack::TRANSLATION},
    {"VISIBILITY", m3g::AnimationTrack::VISIBILITY},

    {"setController(controller)", calls<&m3g::AnimationTrack::setController>},
    {"getController()", calls<&m3g::AnimationTrack::getController>},
    {"getKeyframeSequence()", calls<&m3g::AnimationTrack::getKeyframeSequence>},
    {"getTargetProperty()", calls<&m3g::AnimationTrack::getTargetProperty>},
};

template <class Guest>
constexpr Member<Guest> animationController[] = {
    {"setActiveInterval(startTime, endTime)", calls<&m3g::AnimationController::setActiveInterval>},
    {"getActiveIntervalStart()", calls<&m3g::AnimationController::getActiveIntervalStart>},
    {"getActiveIntervalEnd()", calls<&m3g::AnimationController::getActiveIntervalEnd>},
    {"setSpeed(speed, worldTime)", calls<&m3g::AnimationController::setSpeed>},
    {"getSpeed()", calls<&m3g::AnimationController::getSpeed>},
    {"setPosition(sequenceTime, worldTime)", calls<&m3g::AnimationController::setPosition>},
    {"getPosition(worldTime)", calls<&m3g::AnimationController::getPosition>},
    {"getRefWorldTime()", calls<&m3g::AnimationController::getRefWorldTime>},
    {"setWeight(weight)", calls<&m3g::AnimationController::setWeight>},
    {"getWeight()", calls<&m3g::AnimationController::getWeight>},
};

}  // namespace candybar::tables
