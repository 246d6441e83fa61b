// Sinew wrote this once and never replaces it, so it is yours to change. It follows Unity's reference, and was not run there.
// It gives each model that has a .sinew-import file beside it the settings in that file.
#if UNITY_EDITOR
using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace SinewImport
{
#pragma warning disable 0649 // JsonUtility fills the fields
    [Serializable]
    class EventNotes
    {
        public string name, value;
        public float time, length;
    }

    [Serializable]
    class ClipNotes
    {
        public string name;
        public float seconds;
        public bool loop, rootTravel, rootHeight, rootHeading;
        public EventNotes[] events;
    }

    [Serializable]
    class ModelNotes
    {
        public bool humanoid;
        public string rootJoint;
        public ClipNotes[] clips;
    }
#pragma warning restore 0649

    class Postprocessor : AssetPostprocessor
    {
        // The intParameter of Sinew's events, which tells them from yours.
        const int OwnEvent = 0x53696e65;

        ModelNotes ReadNotes()
        {
            string path = assetPath + ".sinew-import";
            if (!File.Exists(path))
                return null;
            context.DependsOnSourceAsset(path);
            return JsonUtility.FromJson<ModelNotes>(File.ReadAllText(path));
        }

        void OnPreprocessModel()
        {
            ModelNotes notes = ReadNotes();
            var importer = (ModelImporter)assetImporter;
            // After the first import, these are yours.
            if (notes == null || !importer.importSettingsMissing)
                return;
            importer.animationType = notes.humanoid ? ModelImporterAnimationType.Human : ModelImporterAnimationType.Generic;
            importer.avatarSetup = ModelImporterAvatarSetup.CreateFromThisModel;
            importer.animationCompression = ModelImporterAnimationCompression.Off;
            importer.resampleCurves = true;
            importer.preserveHierarchy = true;
        }

        void OnPreprocessAnimation()
        {
            ModelNotes notes = ReadNotes();
            if (notes == null)
                return;
            var importer = (ModelImporter)assetImporter;
            if (importer.animationType == ModelImporterAnimationType.Generic && string.IsNullOrEmpty(importer.motionNodeName))
                importer.motionNodeName = notes.rootJoint;
            var clips = importer.clipAnimations.ToList();
            foreach (ModelImporterClipAnimation take in importer.defaultClipAnimations)
            {
                ClipNotes wanted = notes.clips.FirstOrDefault(each => each.name == take.takeName);
                if (wanted == null)
                    continue;
                // Clips that you cut from a take under other names are left alone.
                ModelImporterClipAnimation clip = clips.FirstOrDefault(each => each.name == take.name);
                if (clip == null)
                    clips.Add(clip = take);
                clip.firstFrame = take.firstFrame;
                clip.lastFrame = take.lastFrame;
                Apply(wanted, clip);
            }
            importer.clipAnimations = clips.ToArray();
        }

        static void Apply(ClipNotes wanted, ModelImporterClipAnimation clip)
        {
            clip.loopTime = wanted.loop;
            clip.lockRootPositionXZ = !wanted.rootTravel;
            clip.lockRootHeightY = !wanted.rootHeight;
            clip.lockRootRotation = !wanted.rootHeading;
            clip.keepOriginalPositionXZ = clip.keepOriginalPositionY = clip.keepOriginalOrientation = true;
            var events = wanted.events.Select(each => new AnimationEvent
            {
                time = each.time / wanted.seconds, // the importer takes a share of the clip
                functionName = each.name,
                stringParameter = each.value ?? "",
                floatParameter = each.length,
                intParameter = OwnEvent,
                messageOptions = SendMessageOptions.DontRequireReceiver,
            });
            var yours = (clip.events ?? new AnimationEvent[0]).Where(each => each.intParameter != OwnEvent);
            clip.events = yours.Concat(events).OrderBy(each => each.time).ToArray();
        }
    }
}
#endif
