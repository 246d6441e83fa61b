"""Gives imported animations the looping, events, root motion and compression in their model's .sinew-import file.

Import the FBX as usual, and then run this with Tools > Execute Python Script. Run it again after a reimport.
Sinew wrote it once and never replaces it, so it is yours to change. It follows Unreal's reference, and was not run there.
"""

import json
import os

import unreal

TRACK = "Sinew"  # the one notify track that this fills; it leaves all others alone
END_MARGIN = 1e-4  # seconds; rounding must not put a notify beyond the end, where Unreal refuses it
COMPRESSION = "/Engine/Animation/DefaultRecorderBoneCompression"  # what Unreal uses to keep a recording as it is


def clip_notes(sequence):
    source = sequence.get_editor_property("asset_import_data")
    path = (source.get_first_filename() if source else "") + ".sinew-import"
    if not os.path.isfile(path):
        return None
    with open(path, encoding="utf-8") as file:
        clips = json.load(file)["clips"]
    # Unreal names the only take after its file, and puts that name before each of several.
    fitting = clips if len(clips) == 1 else [clip for clip in clips if sequence.get_name().endswith(clip["name"])]
    return max(fitting, key=lambda clip: len(clip["name"]), default=None)


def add_events(sequence, events):
    library = unreal.AnimationLibrary
    if library.is_valid_anim_notify_track_name(sequence, TRACK):
        library.remove_animation_notify_events_by_track(sequence, TRACK)
    elif events:
        library.add_animation_notify_track(sequence, TRACK)
    for event in events:
        name = event["name"] + (":" + event["value"] if "value" in event else "")
        for notify in add_notifies(sequence, event["time"], event.get("length", 0)):
            notify.set_editor_property("notify_name", name)


def add_notifies(sequence, start, length):
    library, window = unreal.AnimationLibrary, unreal.AnimNotify_PlayMontageNotifyWindow
    last = sequence.get_play_length() - END_MARGIN
    start = min(start, last)
    # A window has to end within its sequence, so one that runs over the end of a loop goes on in a second.
    spans = [(start, min(length, last - start)), (0, start + length - last)]
    windows = [library.add_animation_notify_state_event(sequence, TRACK, *span, window) for span in spans if span[1] > 2 * END_MARGIN]
    return windows or [library.add_animation_notify_event(sequence, TRACK, start, unreal.AnimNotify_PlayMontageNotify)]


def apply(sequence, clip):
    sequence.set_editor_property("loop", clip["loop"])
    sequence.set_editor_property("enable_root_motion", clip["rootTravel"] or clip["rootHeight"] or clip["rootHeading"])
    add_events(sequence, clip["events"])
    # After the first run, the compression is yours.
    if not unreal.EditorAssetLibrary.get_metadata_tag(sequence, TRACK):
        unreal.AnimationLibrary.set_bone_compression_settings(sequence, unreal.load_asset(COMPRESSION))
        unreal.EditorAssetLibrary.set_metadata_tag(sequence, TRACK, "imported")


def main():
    registry = unreal.AssetRegistryHelpers.get_asset_registry()
    for asset in registry.get_assets_by_class(unreal.TopLevelAssetPath("/Script/Engine", "AnimSequence")):
        if not str(asset.package_name).startswith("/Game/"):
            continue
        sequence = asset.get_asset()
        clip = clip_notes(sequence)
        if clip:
            apply(sequence, clip)
            unreal.log("Sinew: set up " + sequence.get_name())


if __name__ == "__main__":
    main()
