<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project or model to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens a sample: bare, rigged or props.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ActionPalette</name>
    <message>
        <source>Search for an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ActionRegistry</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::AutorigTool</name>
    <message>
        <source>Drag a marker: correct the fit · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: propose a skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved biped…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved quadruped…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a biped gets finger joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingers if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fingers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the skeleton and binds the mesh to it (Enter).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skeletons (*.sinew *.glb *.gltf *.fbx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the limbs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 For an animal, choose Quadruped above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This character is animated. Create Rig replaces its skeleton, and the clips lose that skeleton&apos;s motion.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::BrushTool</name>
    <message>
        <source>Click a bone or the skin to pick the joint to paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: paint · Ctrl: subtract · Shift: smooth · Right-click: pick a joint · [ ]: size · { }: strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength: how much weight a stroke adds or takes, from 0 to 1 ({ and }). Pen pressure scales it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the brush fades to its edge (\)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the brush does. Distance shares the weight among the selected joints by their distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints the twin joint on the other side too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Checklist</name>
    <message>
        <source>Checklist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leads you through rigging, binding, animating and exporting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the checklist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton is in place. To correct a joint, drag it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the model that you want to animate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a ring is not on its joint, drag it there. Then press Create Rig, above the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character needs a skeleton. Auto-Rig fits one into the mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Space to play. Pose on more frames for more keys, and drag the keys below to retime them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion is kept in clips. Start one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a later frame in the ruler below. Then click an arm and drag one of its rings: that makes keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skin follows the skeleton. Right-click a limb to see its joint&apos;s weights, and drag to paint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binding makes the mesh follow the skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file is ready for your engine. Save the project too, to go on with it later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your engine on the right, then export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ClipList</name>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Double-click to rename, and right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintSection</name>
    <message>
        <source>The last share of the reach that the limb eases into, so that a knee does not snap straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 plays the joints&apos; own keys, 1 reaches for the target. A change makes a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In degrees: below 0 onto the heel, above onto the ball and then the tip. A change makes a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it turns to its target. A change makes a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the other joint&apos;s turn that it takes. A change makes a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it follows from this frame on. It does not jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The world</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ContactLanes</name>
    <message>
        <source>Foot contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When each foot is planted. Drag to add a contact, or drag a bar or its ends; Ctrl+drag erases, and a double-click removes a bar. Then press Lock Feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot contacts appear here, for a skeleton with legs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Detect Contacts, or drag along a foot&apos;s lane to mark when it is planted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::CoveragePlot</name>
    <message>
        <source>Coverage of speeds and turning rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brighter a cell, the more seconds of motion the library has at that speed and turning rate. Dark cells are what it lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning, degrees a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the path needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the takes have</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::CurveLegend</name>
    <message>
        <source>Curves to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the node&apos;s name for all its curves, or a property or an axis for only that. Shift or Ctrl adds and removes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::CurvePlot</name>
    <message>
        <source>±%1%2/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>±%1%2/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity, dashed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration, dotted: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::CurveView</name>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a joint to see its curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection has no keys here. Turn it, or press %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::DopeRows</name>
    <message>
        <source>Keys of the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the selection is listed. Select a joint, and turn it or press %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keys yet. Select a joint and turn it, or press %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::DriveTool</name>
    <message>
        <source>Arrows or WASD: drive · Hold the mouse: lead · Shift: faster · R: record · Esc: stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts recording the drive, or ends it and adds it as a clip. (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed to ask for, in metres a second. Left empty, it is a usual one of the takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed with Shift held, in metres a second. Left empty, it is a fast one of the takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library changed during the drive, so it was not recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press an arrow key or hold the mouse on the floor to drive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched: %1, mirrored, at %2 s · cost %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched: %1 at %2 s · cost %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted: %L1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording: %L1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::EditingActions</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All Joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds everything under the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Other Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes to the twins whose names have left and right swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Child</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Previous Sibling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Next Sibling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes the selection and all under it. Skin weights go to the parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes only the selection. Its children keep their place and motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent to Last Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the children, then Shift+click the parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the selection roots, leaving them where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides everything but the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows everything that is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orient…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symmetry Plane…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Box…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Sphere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Cylinder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Plane…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach as Prop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the selected meshes rigidly to the joint selected last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the meshes, then Shift+click the joint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the selected meshes&apos; weights, leaving them where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform Mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height and Facing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a joint first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prune…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit Influences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands the weights of the joint selected first to the one selected last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the joint that gives, then Shift+click the one that takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the weights of the mesh selected last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the clothes, then Shift+click the body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the neighbours of the selected vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops the selected vertices at the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no vertices selected, all can be painted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects the vertices that are not selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Joint&apos;s Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects the vertices that the joint moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects the joints and their controls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock or Unlock Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats every edit of the skeleton, its constraints and its physics on the other side, and keeps left and right names in step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a joint or a socket selected, it becomes a rigid prop there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::EncodingDialog</name>
    <message>
        <source>Text Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encodings in which the names are not valid are greyed out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names in %1 are not in UTF-8. Choose the line in which they read right.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::EventRow</name>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an event to move it, double-click to rename it, and right-click to delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ExportCommands</name>
    <message>
        <source>Open or build something first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the last export, with the choices in the Export workspace. The first time, it asks for the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exports to another file or in another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Pose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the meshes as they are posed now to an OBJ file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playblast…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the clip as numbered PNG files, for review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FBX (*.fbx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion capture (*.bvh)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text glTF (*.gltf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %L1 files to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ExportPanel</name>
    <message>
        <source>How far fitted curves may move the skin, in millimetres. Empty is 0.1 mm for a 2 m character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticked clips are exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no clips yet; the model and its skeleton are exported alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unkeyed pose is not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies what the engine needs: its format, influences, kind of keys, root and names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What becomes of the travel over the ground: it stays, goes to a root bone for the engine to apply, or is removed so that clips play on the spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a linear key on every frame, in frames a second. Empty fits the curves to the tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a humanoid for the engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the joints the names that the engine&apos;s retargeting looks for, in the file only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes one file for each clip, named after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks every clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unticks every clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model and its skeleton are exported alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking for the engine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::FieldForm</name>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> kg</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::FileCommands</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts an empty project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens a project or a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a model to this project, or its clips to the skeleton whose names match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a file&apos;s clips to the joints of the same names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves the project, keeping the previous version as a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves the project under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves this skeleton, so that Auto-Rig can fit it to other characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover Unsaved Work…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for work that was left when the editor last ended unexpectedly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work was kept as it was at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects and models (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been changed by another editor or program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving over it replaces those changes with yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Mesh…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::FindingsPanel</name>
    <message>
        <source>Check Deformation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bends every joint and lists where the skin tears, strays, stretches or collapses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the weights around the chosen place, and checks again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bends every joint, and lists the worst places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking deformation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No flaws were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst first. Click one to see it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::GeneratePanel</name>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a new clip from the library that does what the Generate page asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips in the library: %L1, and their mirror images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips in the library: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import takes of walking, running and turning to make new motion from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the clips to make new motion from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the new clip does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit its points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through poses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach poses on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smooth curve through the points, instead of straight lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed along the path, in metres a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching may jump to any frame, as a game would. The graph keeps to its transitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far ahead each choice is tried out, in seconds. 0 is plain motion matching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How near to a point counts as visiting it, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the character may be turned beyond what the takes do, in degrees a second. 0 shows what the takes can do alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: how much they count in a match. The future makes for control, and the rest for smoothness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot velocities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hip velocities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Future positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Future headings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a path on the floor first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add at least two poses first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::GestureSlider</name>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::GizmoTool</name>
    <message>
        <source>Shift+right-click: place the pivot · Drag a handle · Ctrl: steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pivot. Shift+right-click places the point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection&apos;s centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a joint lands when it is moved freely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move by grid squares, turn by 15° and scale by tenths. Ctrl does the opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a joint takes the joints under it along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a handle · Ctrl: steps · Click: select · %1, %2, %3: move, rotate, scale</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::GraphView</name>
    <message>
        <source>Motion graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The takes run clockwise round the ring, red where they are dead ends. Click a take to see its closest transitions, and a transition to preview or forbid it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::HistoryPanel</name>
    <message>
        <source>Undo steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses %1. Past %2 the oldest steps are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ImportDialog</name>
    <message>
        <source>Size and Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not say how large it is or which way is up. This is a guess: check that it stands upright and faces you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of one of the file&apos;s units, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit that the file was made in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s axis that the character looks along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left-handed files are mirrored as they come in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-handed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height: %1 m
Width: %2 m · Depth: %3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How tall it is, in metres. The unit follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::InfluenceList</name>
    <message>
        <source>Joints to paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Inspector</name>
    <message>
        <source>Select a joint or a mesh to see and change its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least turn from rest, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most turn from rest, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn off for roots, tips and helpers. Any weight that it has goes to its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds posing by hand within a range of angles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link is the fixed place on the parent, the joint is what the pose adds, and the world is all of them multiplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a matrix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose (not keyed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices: %L1 · Triangles: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints that it follows: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the morph target shows. In a clip, a change makes a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No skin: it follows its parent rigidly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s name (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Jobs</name>
    <message>
        <source>Wait for “%1” to finish, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::JointTool</name>
    <message>
        <source>Click: next joint · Click a joint: branch from it · Ctrl+click a bone: insert · Right-click or Esc: end the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: start a chain · Click a joint: branch from it · Ctrl+click a bone: insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a new joint lands</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::KeyContext</name>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select keys in the dope sheet or the curves first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the dope sheet or the curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the current frame on. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Keys Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Onto the other side. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Keys onto Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives one node&apos;s copied keys to each selected node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the selected keys play backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the selected keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the selection, or with none for every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation as Euler Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They play the same, and have tangents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation by Slerp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns from key to key on the shortest path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List Only the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the dope sheet and the key table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag Keys by Whole Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl does the opposite during a drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalise Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows each curve from -1 to 1, whatever its unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws it dashed behind the curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws it dotted behind the curves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::KeyDrag</name>
    <message>
        <source>Time × %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value × %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X or Y holds it to time or value; type a number; Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number; Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::KeyEditor</name>
    <message>
        <source>Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale about This Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Keys on This Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select up to This Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select from This Frame on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::KeyFields</name>
    <message>
        <source>The selected keys&apos; tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes the spans between the selected keys, or the one after a lone key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the rotation gets from key to key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cubic quaternions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame of the first selected key. The others move with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected keys&apos; value, in degrees for a rotation and metres for an offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope into the selected keys, in their unit per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope out of the selected keys, in their unit per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Onward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Onward cycles from where the last cycle ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the curves do before their first key. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the curves do after their last key. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::KeyTable</name>
    <message>
        <source>Key table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames. Click one to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add This Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a column for the current frame, to type keys in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its names and frames, for a spreadsheet. Ctrl+C copies the selected cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with names and frames, or bare numbers from the current cell on (Ctrl+V)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in a cell to set a key, and clear it to remove one. Rotations are in degrees, and offsets in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a joint to type its keys here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::KeyTableModel</name>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Keying</name>
    <message>
        <source>Duplicate Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the last key of each curve the same as its first, tangents too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the range that plays and is exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start on This Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End on This Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim Clip to Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retime Clip…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-key: %1, frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-key: a new clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys the selection, and anything posed but not keyed, on this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every change of pose in the Animate workspace makes a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the selection back to its rest pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is posed without keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::LayerPanel</name>
    <message>
        <source>A layer corrects a clip without touching its keys. Press +, then pose: one key changes the whole clip, and more keys fade the change in and out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the layer plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additive keys change what is under them; overriding keys replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip&apos;s own keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick to mute. Double-click to rename.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It acts on every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that it acts on: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::LibraryCache</name>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the takes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the takes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::LibraryWindow</name>
    <message>
        <source>Motion Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips of the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the clips to make new motion from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each left turn also gives a right turn, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks every clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empties the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of reading the takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops reading the takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Open the library again to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far apart the joints of two frames may be for a transition, as a share of the leg&apos;s length. Lower is smoother; higher leaves fewer dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take that transitions leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take that transitions enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s of motion, and %L2 s left out as glitched or too short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No transition closes a loop. Raise the threshold, or add takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transitions: %L1. Frames that are not dead ends: %L2 %.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::LivePhysics</name>
    <message>
        <source>Physics is left out of the view until the next edit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::MainWindow</name>
    <message>
        <source>Search…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds any action by its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows only the nodes whose names hold this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the samples and the recent files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists every action&apos;s keys, and changes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Sinew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations were made by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the panels and the view&apos;s options back as they came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language, the size of the interface and navigation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel Running Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IK and Constraints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Menus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Message</name>
    <message>
        <source>Engine to write for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far fitted curves may move the skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write poses as linear keys at this rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another editor is saving %1. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has just been changed by another program, so it was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a channel. Channels are spelled like offset.x, turn.y, scale.z and morph.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key at %1 s holds a number that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key at %1 s is not later than the key before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back of skull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip of tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left elbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right elbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left wrist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right wrist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left hip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right hip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left ankle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left hock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right ankle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right hock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template takes %1 markers, but %2 were given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh encloses no space, so no skeleton can be fitted into it. Add joints by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left foreleg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right foreleg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left hind leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right hind leg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template&apos;s skeleton has no bones with any length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has nothing that matches these, so their motion was left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no clips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the file&apos;s joints has the name of a joint in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has “%1”, so that mesh was not added again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” would need shear there, so it has the nearest transform without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be scaled to nothing in the rest pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot go under itself or one of its own descendants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be placed, because its parent is scaled to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has an index out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged %2 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged positions or normals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of the mesh “%1” do not add up to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The morph target “%1” does not fit the mesh “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skin of “%1” has a missing, repeated or damaged joint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skin of “%1” does not fit its mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex %1 of “%2” has damaged weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has an impossible range or frame rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has a damaged track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node “%1” has no id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node “%1” has a damaged transform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node “%1” has impossible limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The morph amounts of “%1” do not fit its mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has no id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unkeyed pose is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion at %1 s is too fast to fit within the tolerance. Raise the tolerance or bake the clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The importer “%1” cannot be started: %2. Install or build Sinew again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading it was stopped after %1 s. It is probably damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The importer crashed on it, so it is probably damaged. Export it again, as glTF if you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” animates “%2” in a way that cannot be kept; that was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” had %2 keys out of order or not finite; they were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no mesh and no skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or is a form of the format that Assimp does not read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading it needs more than the limit of %1 MiB of memory. It is probably damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 texture “%2” of “%3” was left out, since glTF has no place for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, TGA, BMP, GIF or PSD image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” was left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; a new joint holds them in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is cut short: “%2” needs %3 values and has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cameras and %2 lights were dropped; their nodes remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node “%1” is sheared; the shear was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has weights for a bone “%1” that it lacks; one was added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot face along its up axis. Choose another facing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a BVH file: it does not begin with HIERARCHY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds a skeleton and no motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JOINT, End Site or a closing brace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a channel such as Xrotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 promises %2 channels and names %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 gives a frame time of %2 s, which cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header promises %1 frames and the file holds %2. All %2 were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame on line %1 has %2 values, but the skeleton has %3 channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last frame, on line %1, is cut short and was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has “%2”, but earlier numbers have “%3” as their decimal mark. Use one mark throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short at line %1, where %2 should follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has “%2” where %3 should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BVH holds a skeleton, and there are no joints. Add some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a number that is too large for BVH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BVH holds only a skeleton and its motion; the meshes were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BVH holds one clip; “%1” was written and %2 more were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its previous version cannot be kept as “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full. Free some space or choose another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk takes no file this large. Choose another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is read-only. Choose another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission is denied: the file or its folder is protected or read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit must be more than 0 metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds damaged data: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew reads, such as .sinew, .glb, .gltf, .bvh, .fbx, .dae, .obj, .ply or .stl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew writes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accessors[%1] has the wrong type for its use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accessors[%1] reaches beyond its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Draco-compressed data is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its Draco data is not of version 2.2, as glTF requires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its meshopt-compressed data is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short. Copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a glTF file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It states no glTF version, so it is glTF 1 or not glTF at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that a GLB file can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its embedded data is not valid base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a number that is too large for glTF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has weights but no skin; the weights were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skin “%1” has fewer inverse bind matrices than joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; they now follow the skin&apos;s first joint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” was dropped, since nothing shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has a repeated or unusable “%2” channel for “%3”; it was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has keys at one time; they were set a moment apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has key times and values that differ in number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has a key that is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has key times that run backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has the unknown interpolation “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material “%1” has a damaged base colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material “%1” has a damaged “%2”, which was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>materials[%1] is not an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material “%1” was dropped, since nothing shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 copy of a texture was dropped; its plain image is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, WebP or KTX2 image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has %2, which cannot be used and was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has a primitive of the unknown mode %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attributes of the mesh “%1” differ in length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes[%1] has two parents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its nodes form a cycle, at or above nodes[%1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read; %1 nodes outside it were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instance attribute %1 was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refers to %1[%2], which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its buffer “%1” cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A buffer is cut short: it has %1 of its %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches beyond its buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It breaks the rules of glTF: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in “%2” has a value that glTF does not allow there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” animates something other than nodes; that part was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the extension %1, which Sinew does not read. Export it without that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extension %1 was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” was left out, since there is nothing for it to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since glTF cannot hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All or part of the mesh “%1” has nothing to draw and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices of “%2” were limited to the preset&apos;s %3 influences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF has no attribute like %1 of “%2”; it was written as _%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its JSON is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its JSON is damaged or cut short: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data carried over from glTF is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has a position that is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” held %2 numbers that are not finite; they were replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” cannot be sampled at %2 frames a second. Choose another rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tolerance must be more than 0 metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two clips are named “%1”. The later one is now “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short, or its list of parts is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a Sinew project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its part “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its part “%1” is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its part “%1” is damaged at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its part “%1” is damaged. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was saved by %1 in project format %2, and Sinew %3 reads formats up to %4. Update Sinew to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key at %1 s is of an unknown kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project holds a number that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %1 vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %1 keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its nodes are nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not look like this model&apos;s data. Put it beside the model as a .bin file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve needs at least two different points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig Automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits a skeleton into the character and binds it, in place of any skeleton that it had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finger joints; unset means where the mesh has fingers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File whose skeleton to fit instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers; none means where they are found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind the meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes; none means all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no mesh to rig. Import a character first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton in “%1” lacks the template&apos;s limbs, so it was only stretched to the mesh. Check its joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Markers to start from: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no mesh to bind. Meshes that hang from a joint are bound only when they are named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no joints to bind to. Add a skeleton first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mesh can follow at most %1 joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has pieces far from the body (%2). Each follows the nearest part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh is too large to bind. Check the scales above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Influences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes; none means all but props on joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints; none means all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an empty clip after the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken, so “%2” was used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip cannot end before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes a clip with all its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of [x, y, z]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node name or id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of node names or ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clip name or id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>channel, such as turn.x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of {node, time, channel}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be %2. It takes: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of one unit, for formats that state none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handedness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-handed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a file to the project. If its joints have the names of ours, its clips or meshes join our skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything, as a separate object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orient Joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points each joint&apos;s Y axis at its child and sets its roll. Skins and clips look as they did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bend about X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z towards world +X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z towards world −X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z towards world +Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z towards world −Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z towards world +Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z towards world −Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the rotation order, keeping the motion, and whether joints take skin weight. Weight that is given up goes to the parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets how far joints can be turned from rest by hand, about X, Y and Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower limit is above its upper limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a joint at a place in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each joint a new child, straight on from the bone before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a joint between a joint and its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joint that it goes before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position; none is halfway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no parent, so there is no bone to insert into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split Bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides the bone from each joint to its main child into equal pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no child joint, so there is no bone to split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a joint the root of its skeleton. Everything keeps its place and motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rotation of “%1” is now Euler curves, within %2° of its quaternion keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no such key at %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds or changes one key of one channel. Turns are in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no morph target %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves keys in time and value. A key that lands on another replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes keys from a clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes the curve at keys. Slopes are per second, and in degrees for turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catmull-Rom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope into the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope out of the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slopes can be given only for aligned or broken tangents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unkeyed pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would flatten “%1” to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would make “%1” too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shears, scales, turns and moves a mesh&apos;s vertices, about its origin along the world&apos;s axes. A negative scale mirrors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shear XY, XZ, YZ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a mesh&apos;s rotation and scale into its vertices and clears them from its node. It looks the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes meshes&apos; weights, leaving them where they are. Given a joint, they become rigid props on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint to attach them to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the plane between left and right, and whether edits to the skeleton are repeated across it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat edits on the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis from right to left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place of the plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror to Other Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors joints and all under them across the symmetry plane, adding twins or moving those that exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These joints lie on the symmetry plane, so they have no other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a node another name, with a number after it if that is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renames several nodes. In the pattern, * is the old name and ## counts from 01 down the tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts nodes under another parent, leaving them where they are in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New parent; none makes roots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rekey bound or animated joints to move as they did</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes nodes. Their skin weights go to the parent, and children that stay keep their place and motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies nodes and all under them, with their keys. A copied mesh is an instance that shares its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a group, and puts any given nodes under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a named place on a joint for a game to attach things to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints one joint&apos;s weights on the visible meshes, as they are posed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres of the dabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is set to take no skin weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys the unkeyed pose, and the given nodes as they stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts nodes back to their rest pose, in the unkeyed pose or with keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard Unkeyed Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops every change of pose that has not been keyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Morph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets how much of a morph target a mesh shows: at rest, or with a key in a clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morph target, counted from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is nested far deeper than any recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step must be an object with an “op” that names its operation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”. “sinew-cli ops %1” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe must be an object with a list of “steps”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the recipe %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several nodes are named “%1”. Give the id instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clip was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no clip named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several clips are named “%1”. Give the id instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a joint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the scene tree first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a box, sphere, cylinder or plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Tube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps a tube along a smooth curve through points, bound to a joint chain of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent of the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips that moved the old skeleton (%1) have lost that motion. Those with no other were removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old skeleton (%1 joints) and its weights were replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is now named “%2”, since a joint needs its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was posed at rest, and is back in the shape in which it was modelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the whole scene a height, turns it to face +Z and stands it on the floor, with its skeleton and clips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It now faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre on the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing with a height to stand on the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no operation named “%1”. “sinew-cli ops” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves, turns and scales nodes in the world, as the gizmos do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis to turn about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale along each node&apos;s own axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot; none means each node itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Children follow in the rest pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis has no direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets a node&apos;s rest transform in its parent&apos;s space, or its offset, turn and scale in a pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides or shows nodes and all under them in the editor. They are still exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides every branch of the tree but these nodes&apos;. With no nodes, shows everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps nodes from being picked in the viewport, moved or deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node “%1” leads to no root: a parent is missing, or the parents form a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing, so it cannot move a mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no clip with the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BVH holds no scale. Joints keep their places, but their scaling was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joint “%1” was written as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is glTF version %1, and only version 2 is read. Export it again as glTF 2.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A “%1” in it is missing or is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a network address, and only local files are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file. Put it beside the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no joints, so it cannot be a template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No visible mesh is bound. Bind first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights cannot be edited in a scene of more than %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of “%1” are locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected vertices of “%1” do not fit its mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints to rebind, leaving the others&apos; shares; none means all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seam opens when “%1” bends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Seam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” moves skin far from its bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Its Weight There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skin stretches when “%1” bends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth Around the Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skin collapses when “%1” bends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own radius for inverse distance; 0 is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” hung from what was deleted, and went with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through the volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the other side too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pen pressure of each dab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further bones for the inverse-distance brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a clip that bends every joint both ways about each axis, from the root outwards, to paint and check weights on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no joint to bend. Build a skeleton first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An outline needs three points that are not in a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece is chosen by a point on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the vertices that binding and painting may change, on the near and far side alike. With none chosen, all may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside an outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that a joint moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With those already selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline&apos;s corners, or a point on the piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the outline is seen from; none is straight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height and Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh to take weights from has no triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a bound mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new “%1” has no morph target “%2”, so any keys on it are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes, the weights of the nearest places on a bound mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a file&apos;s meshes in place of bound ones, paired by name, and carries the weights over. The skeleton and clips stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes; none means all that are bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no mesh to put in place of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no mesh named “%1”, so the old one was kept. Delete it if it is no longer wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives one joint the same weight on every selected vertex, or on all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets one joint&apos;s weight on one vertex, and on those that share its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex, counted from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no bound vertex %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evens the weights of the selected vertices, or of all, with their neighbours&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prune Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes small weights from the selected vertices, or from all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit Influences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps each vertex&apos;s heaviest joints. With no vertices selected, this becomes the meshes&apos; limit for painting too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would change the locked weights of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies weights across the symmetry plane to the twin joints. Vertices with nothing opposite are left selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides may differ by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some vertices have nothing opposite them (%1). They were left as they were, and are now selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands one joint&apos;s weights to another, on the selected vertices or on all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has version %1, and this Sinew reads only the number %2 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An accessor has the unknown type “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A buffer view has a stride of %1 bytes, which glTF does not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a humanoid&apos;s joints as the engine does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file for each clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the file back and report its worst error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False writes the model alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For OBJ, the moment of the clip to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine to check for; else the project&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder to write every input into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extension of the files in a folder; else the preset&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files to convert at once; 0 is one for each processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 files were not converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no export to repeat. Name the file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 holds no file that Sinew reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route, in JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files, or folders of files, to make the motion from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model to walk; else the takes&apos; own skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no clips, so it cannot be a take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the route with --path and the takes with --takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cells do not fit in the table from here. Add frames, or copy them with their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1 frames, from “%2” on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip to draw; else the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a clip of FILE as numbered PNG files, and quits. The flags below go with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playblast needs one FILE to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no clip to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate; none is the clip&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A playblast needs OpenGL 3.3, which this display does not offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame could not be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve repeats too often to be written out. Shorten the clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” overrides “%2”. Key it in that layer, or mute the layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” does not act on “%2”: it is muted, has no weight or masks it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip lasts %1 s, which is too short for a cycle of %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s at %2 frames a second is too much motion to work on at once. Trim it, or use a lower rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two joint maps are for the same skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joint map refers to node %1, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no joints above it that could bend. Choose a hand, a foot or the end of a chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constraint is damaged, repeated, or names a node that is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export settings have an impossible tolerance or frame rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is muted, so merging would lose its keys. Unmute or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion library has no clips. Choose the takes to make motion from first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legs have no left and right twins, so the takes were not mirrored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imported skeleton has other axes or sizes than ours. Its motion was carried over from rest pose to rest pose, which is right only if the two are alike. Otherwise use Retarget Takes in the Motion workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imported project&apos;s IK, layers and physics were baked into its clips&apos; keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion library&apos;s %1 is %2, and must be from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion library has a clip twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion library names a clip that the project lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The physics of “%1” has a setting out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity must be from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The physics refers to a node, a clip or a vertex that is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” did not end as it began, first of all at “%2”. Its last keys now match its first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” travels in “%2”, so each cycle goes on from where the last one ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” loops, so the keys outside its range were removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” has damaged events, contacts or IK switches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved pose “%1” is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would make a cycle, in which each follows the next: %1. Give one of them another parent or target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names that %1 would alter or mix up were changed, %2 in all: “%3” is now “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No humanoid was found, so the joints keep their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks some of its clips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baking layers, constraints or physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changing the skeleton or its root motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the engine&apos;s limit on influences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fitting the curves to the format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keeping only whole frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote “%1”: %2, vertices %3, clips %4, keys %5 (%6 in the project).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst error is %1 mm, at rest, from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst error is %1 mm, in “%2” at %3 s, from %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a player that takes only four influences, such as three.js, it is %1 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the weights in the project, so that you see and paint what the engine plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the curves instead of baking frames, or bake more of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the root motion as it is, or remove the skeleton&apos;s uneven scale first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some tangents of this FBX 6 file are of an unknown kind, and were taken as automatic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The textures that FBX 6 gives to the polygons of “%1” were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A take has damaged keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that FBX 7.4 can hold. Export fewer clips to each file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is big-endian FBX, which Sinew does not read. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short at byte %1. Export or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an FBX file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short at line %1. Export or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which does not belong there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list that ends on line %1 has %2 numbers, but says that it has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The geometric transform of “%1” flattens it and was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2 geometry, which was dropped. Convert it to polygons before exporting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constraint “%1” was dropped. Bake it into keys before exporting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertex cache “%1” was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is binary FBX that was changed as if it were text. Export or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is FBX version %1, which is too old. Export it again as FBX 2011 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short: the list of connections is missing. Export or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve has %1 times and %2 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning. It is skinned linearly, as game engines do, so twisted joints look thinner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A skin has more than the limit of %1 joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has %2 skin deformers; only the first is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has weights for a bone that the file lacks; they were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” uses additive skinning; its weights were normalised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rotation of the texture “%1” was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 polygons of fewer than three corners, which were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 tangled polygons, whose triangles may overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node “%1” is among its own ancestors, or under one that is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node “%1” has several parents; it is kept under the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” asks for quaternion interpolation; its Euler curves are played as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has scale inheritance that is only approximated under an unevenly scaled ancestor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take “%1” animates “%2”, which a clip cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events of “%1” are damaged and were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s unit makes no sense, so centimetres were taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s axes make no sense, so Y was taken as up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera or light “%1” was left out; its node remains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no mesh and no skeleton to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since it is not a whole image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” is %2, which Unity and Unreal do not read from FBX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FBX cannot mirror the texture “%1”, so it repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines and points of “%1” were left out, since an FBX mesh holds only polygons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip “%1” is longer than FBX can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a copy of keys. Select some keys and copy them first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a “speed” from %1 to %2 metres a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs “points”: a list of at least two places [x, z], in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“smooth” must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 is not two numbers [x, z].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the path %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a number that is too large for OBJ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image “%1” is damaged and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OBJ holds only meshes, and there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be played back. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Unity and Unreal presets need FBX. Name the file .fbx, or choose another preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” exceeds the tolerance of %2 mm. %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no skeleton to move. Open or import a character first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clip of the library has %1 s of motion without a glitch. Add longer takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a library of this size, timed poses can span at most %1 s. Make the clip in parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path would take %1 s, and a clip is made for at most %2 s. Shorten it, or raise its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path needs at least two different points. Draw it on the floor first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the jitter out of the given joints, or of all, and keys them on every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of the blur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend Glitches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the frames on which joints jump as no body can, and bridges them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no glitches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mended frames %1 to %2, at “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a clip a frame later if its first frame is a pose by itself, such as a T-pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not begin with a calibration pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits curves with few keys that keep every joint, and the skin, within a distance of where they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips; all if none is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep turns as cubic quaternion keys, as glTF does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no clips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept %1 of %2 keys (%3 percent). The largest error is %4 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing that the clip could move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the layers and IK of “%1” played is now in its keys, so they were switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton has no legs that Sinew can find.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds when each foot is planted, in place of the clip&apos;s present contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No foot stands still in “%1”. For a walk on the spot, mark the contacts by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks a foot as planted or as free for a time. Lock Feet then holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds each foot in place and on the floor during its contacts, which are detected if the clip has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a looping clip: the best cycle of this one, straightened, with its seam closed and its feet held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the best cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has too few frames to make a loop of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is frames %2 to %3, and travels %4 m a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a clip that plays one and fades into another, which is turned and moved to go on from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most to cut from each for a better match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” began with a calibration pose, which was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2. If that is a fault of the capture, use Mend Glitches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joints were given, and %2 to drive them. Give one for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds no motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joint map names “%1”, and the take has no such joint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joint map “%1” cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a member “joints” that gives a name for each joint of the character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on the character, as new clips. Corrections to the joint map are remembered for takes with the same skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the takes&apos; clips of these names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints of the character to pair by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each, the take&apos;s joint that drives it; empty for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the corrections that the project remembers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be retargeted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The takes have no clip named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a clip&apos;s name, range, frame rate or looping. Its keys keep their times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the end keys linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is %1 m across, so its unit is probably wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeleton has %1 roots, such as “%2” and “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Root Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints from “%1” down are sheared or scaled unevenly, %2 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints from “%1” down have a scale other than 1, %2 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is unweighted, so it stays behind when the skeleton moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices of “%2” seem to be unweighted: they follow its first joint from afar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that the engine plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that many players take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These humanoid bones are missing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arms rest %1° from a T-pose. For a humanoid avatar, use Enforce T-Pose in Unity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move It to the Root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop “%1” jumps where it starts over, most of all at “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Root Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds one joint above all the others, at the origin. Nothing moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no joints. Add a skeleton first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Joint Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives every joint a scale of 1 and no shear. The character keeps its size and its stride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind Unweighted Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binds the vertices that came without weights, and leaves all others as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every vertex of the bound meshes has weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a clip loop, and spreads any difference between its ends over its whole length. A walk keeps its stride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any glTF player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the root bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Export Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes how the project is exported. What is left out stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the skin may stray; 0 goes by its size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate of baked keys; 0 fits the curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips to leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to export to, from the project&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in metres a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in kilograms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of clip names or ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one node&apos;s keys can be pasted onto others, and these are from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that are not here got no keys: %1, first of all “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches keys in time about a pivot, and in value about their middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times as long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times as high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put keys on whole frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys cannot be scaled to no time at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts each key on its nearest frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats keys at another time, or on the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts copied keys into a clip, in place of those that lie under them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys, as the editor copies them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of the first key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other nodes to paste onto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a key table. Each row needs a node, a channel such as turn.x, and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a comma where other numbers have a point. Write it without separators for thousands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no frame number above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Key Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds, changes and clears many keys at once. Turns are in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value for each, or one for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys to clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 values for %2 keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key at %1 s needs a channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Key Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets keys from a table: a row of frames, then rows of a node, a channel and values. A blank cell clears its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table needs its row of frame numbers at the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of the table: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle onward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds keys to curves without changing their shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no such curve to add a key to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes the spans from the first given key of a curve to the last, or the one after a lone key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow start and stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very slow start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very slow stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anticipate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets what curves do before their first key and after their last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys whose curves to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes whose curves to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” loops, so its curves cycle. Turn looping off first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes flips and needless whole turns from rotation curves. Each key keeps its pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes, or none for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rotation flips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotations that no longer flip: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Rotation Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes rotations Euler curves that play the same, or joins their poses by slerp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between their keys, the rotations changed by up to %1°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event, counted from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no event %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a copy of a clip after the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes all that lies outside a clip&apos;s range. The motion inside stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no longer one cycle, so it no longer loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps left and right in a clip, and in the names of its events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retime Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches a clip to a new length or speed, or moves it to another first frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length in frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or times as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a length or a speed, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no length to stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names a moment of a clip, such as a footstep, for a game to act on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renames or moves an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes an event from a clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the height in halves of each curve&apos;s range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” follows its skeleton. Make one of its joints the ball, or unbind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot hold “%2”: it is part of it, or is scaled to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a node a ball, or changes it. It moves by itself in the clips that throw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Football</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bean bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a node go as a ball at a time in a clip, or changes how. Until then it follows a hand, if it has one, or else its own animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the hand&apos;s velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a sphere that is a ball, and drops it or throws it from a hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Collider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a node a sphere, capsule or plane that springs and balls cannot pass, or changes it. A new one is fitted to the node&apos;s mesh or skin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits a sphere or capsule to the skin of each joint, going by its weights. Without joints named, it fits the whole body but its springs and smallest parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no skin to fit colliders to. Bind a mesh first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colliders fitted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a sloping board that balls roll down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom of a ramp cannot be straight under its top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no surface to ripple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Ripples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets pokes and impacts send waves over a mesh, or changes how they travel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ripple everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Ripple Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints or erases where a mesh ripples. The first stroke that paints leaves the rest still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dents a mesh at a time in a clip, which makes it ripple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The poke is outside the ripple mask of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Poke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes or removes one of a mesh&apos;s pokes in a clip, counted from 0 in order of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no poke %2 in “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets gravity, in metres a second squared, the floor, and how balls are stepped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns physics on or off in one clip. Baking turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes one kind of physics from nodes. A throw is taken from one clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a clip&apos;s springs and balls into keys and its ripples into morph targets, reports the error, and stops simulating the clip. The usual tolerance is 1 mm in 2 m of model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is simulated in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” no longer loops, since a ball does not end where it began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm. New morph targets: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bake strays further than the tolerance of %1 mm. A constraint may still act on a simulated joint, or the clip may scale a rippling mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes joints swing after their animation in every clip, or changes how they do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the joints under them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot follow itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no such constraint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a node point at another, or at a new control in front of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target; none adds a control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s own axis that points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a joint, such as a twist bone, turn by a part of another&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joint that it follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share; below 0 turns against it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the twist about the bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a time on, makes a node follow another node or the world, without a jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it follows; none is the world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key Constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys an IK blend, a foot roll in degrees, an aim&apos;s weight or a share&apos;s amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IK target, or the node that aims or shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip; none sets an aim or a share for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes a node&apos;s aim, its share or its other parents, with their keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other parents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no part of an IK chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is already in the IK chain of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a hand or a foot a target and a pole, with a foot roll for a leg; or the end of any other chain a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands, feet or other ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints that bend; 0 finds the limb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip to turn it on in, keeping the motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change IK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes how an IK chain is solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A control or joint of the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end turns with the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the reach that is eased into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain of “%1” does not have two bones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch IK and FK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys a limb over to IK or to FK at a time, with its controls and joints matched so that nothing moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To IK rather than to FK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove IK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes a chain&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake the motion into the joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a clip, not a layer. Name a layer as Clip/Layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an empty layer on top of a clip, for keys that correct or replace its motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a layer&apos;s name, mode, weight or place, or mutes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer, as Clip/Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places to move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a layer act only on the given nodes or, for none, on all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge Layer Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merges a layer into the one under it, or into the clip&apos;s own keys, keeping the motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deletes a layer with its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IK holds “%1”. Move its target or pole, or switch the limb to FK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This changes a pose or keys, not the rest pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no saved pose named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives nodes, or their twins on the other side, these offsets, turns and scales.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node&apos;s offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node&apos;s turn, in the order XYZ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node&apos;s scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node&apos;s foot roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the pose of the given nodes, or of every joint and control, to the pose library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no joint to save the pose of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blends a pose from the library into the present one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renames a pose in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes a pose from the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poses each node a share of the way from its previous key to its next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A breakdown needs a key before this frame and a key after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bends the joints above each node, within their limits, to bring it to a place in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints that bend; 0 goes up to the branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep each node&apos;s orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one position for each node, and each node once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes joints, such as feet, stay where they are while the body is posed: their limbs bend instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key there would not show: its layer is muted or masked, or another overrides it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a layer, and this needs a whole clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Library Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the clips that new motion is made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune Motion Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes how the motion graph and motion matching use the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest difference at a transition, in leg lengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far matching looks ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning added to the takes in a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of foot positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of foot velocities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of hip velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of future positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of future headings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbid or Allow Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the motion graph from going from one moment of a take to another, or allows it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip that it leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time at which it leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves the mirrored copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip that it enters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time at which it enters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It enters the mirrored copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the path on the floor that new motion follows, or whose points it visits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve, not straight lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Wanted Poses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the poses that new motion passes through, each a moment of any clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip of each pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of each pose in its clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of each pose in the new clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pose needs a clip and a time, but there are %1 clips, %2 times and %3 arrivals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose %1 is wanted at %2 s, which is not after the pose before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No take has such a pose. Add one that does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A take has it, but in a dead end of the graph. Raise the threshold, or add takes that lead to it and on from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transitions around it are too rough. Lower the threshold, or add takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from the pose before, and %2 s to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from pose %2 to pose %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass Through Poses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that passes through the wanted poses in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach each at its time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add at least two poses to pass through first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has no motion at all that fits between the poses&apos; times. Set them further apart, or add takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose %1 cannot be reached: at %2 s the best attempt&apos;s joints are %3 m off. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and its joints come within %3 m of every pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No take keeps up %1 m/s; the nearest is %2 m/s. Add takes at that speed, or change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns left by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns right by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph does not join such takes closely enough. Raise the threshold, or add takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such takes do not follow each other closely enough. Add takes, or look further ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a clip from the motion library that follows the path at its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes %2 s. It is %3 m from the path on average, and misses it by at most %4 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The takes cannot follow this path: the best attempt misses it by %1 m, %2 m from its start, and takes %3 s for %4 s. %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that visits the path&apos;s points in order, by any way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How near counts as there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and comes within %3 m of every place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The takes cannot reach every place: the best attempt misses place %1 by %2 m. At %3 m/s they turn by at most %4° a second to the left and %5° to the right. Add turns, raise the threshold or allow more steering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a clip by motion matching from a player&apos;s controls: velocities, each held for a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanted velocities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each velocity needs a duration, but there are %1 velocities and %2 durations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording lasts from one frame to %1 s, and this one would last %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no usable transition at a threshold of %1 leg lengths. The best loop needs %2: raise the threshold, or add takes that repeat a stride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no usable transition, because all that close a loop are forbidden. Allow some again, or add takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no usable transition: no take comes back to within %1 leg lengths of an earlier pose with the same feet planted. Add takes that hold a whole stride or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail rather than keep a best attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ripples of “%1” need more than %2 morph targets to stay within %3 m. Raise the tolerance or the damping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character lies down at rest. Open it again and give its up axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take has nothing like the chains that end in: %1. Pair the joints in the joint map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character has no skeleton. Build one first, or use Auto-rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found in the mesh: %1. Check the template and that the character stands upright, or move the markers onto the limbs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint&apos;s position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towards the next key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox, ready to rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character with no skeleton, for you to rig, bind, animate and export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox, animated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same character with IK feet, a spring tail and three clips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm and ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A two-link arm on a table picks up a ball and bounces it into a tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sample “%1”. The samples are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index %1 is outside “%2”, whose length is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option named “%1” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take “%1” has keys out of order, which were dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take “%1” has tangent velocities, which were ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take “%1” has a bias on automatic tangents, which was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take “%1” has mirrored or counted extrapolation, which became a plain cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write only these clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imported skeleton is the project&apos;s at another size or facing, and was made to match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden and unselected too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” keeps its own parent in the mirrored keys. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreal takes root motion only from a root bone, and these clips travel on the hips: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard output cannot be written, so the results are incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” would replace one of the inputs. Choose another name or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is also a file of “%2”. Rename one of them, or convert them into separate folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lies outside the project&apos;s folder and was not written by Sinew, so it was left alone. To replace it, give it as OUT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding of the takes&apos; text, such as shift_jis; else UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imported project&apos;s springs (%1) were added, and swing in every clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The painted vertices of “%1” do not fit its mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file refers to “%1”, which it lacks; what needs that was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The morph targets of “%1” were dropped, since Assimp cannot read them from Collada. To keep them, export the model as glTF or FBX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mesh takes its positions from “%1”, which the file lacks. Export it again, as glTF or FBX if you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material file “%1” was left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The previous version of “%1” is kept as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was an input, and has been replaced. It is kept as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not written by Sinew, and has been replaced. It is kept as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is not %2 text. Give the file&apos;s encoding with --encoding, such as windows-1252, shift_jis or gbk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding named “%1”. Usual ones are utf-8, windows-1252, shift_jis and gbk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The group “%1” was removed, and its extras that clash with those of “%2” were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow what moves fastest there, or raise the tolerance if this error will not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertices that follow “%1” were given to a new joint, “%2”, so that root motion leaves them in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a skin under an animated transform. Only its joints move it, as in game engines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material variants of “%1” were left out, since FBX has no place for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extras of the primitives of “%1” were left out, since FBX has no place for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute %1 of “%2” was left out, since %3 has no place for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was bound in another pose than the other meshes, so it follows bones of its own, such as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was bound with an uneven scale, which readers of FBX play in ways of their own. The receipt does not cover that. Remove the joints&apos; scale first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” states no unit. One unit was taken as %2 m, which makes it %3 m tall. If that is wrong, give the unit with --unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” seems to lie on its back. If Z is up in it, give --up +z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” states its own unit, so the one given was not used. To change its size, use Height and Facing (the operation “stand”).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read. It has all the nodes that the others have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the name of a project or a model. Give the motion database a name of its own, such as one that ends in .smdb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture “%1” of “%2” was left out, since OBJ has no place for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder, so “%2” was taken in its place. To read it, name it or its folder with --allow-path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder. To read it, name it or its folder with --allow-path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pose that is not keyed, on “%1” and %2 more, was left out. Key it in a clip, or keep it in a project or an OBJ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes meshes follow the skeleton, replacing their weights but for locked joints and painted or unselected vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep painted weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a clip another frame rate, with a linear key on every frame. It plays at the same speed, but a loop is stretched to the nearest whole frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was %2 frames long at that rate, and now loops in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skin that follows “%1” stays behind where the hips travel: %2. Stop that joint from taking skin weight, and bind again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” fails the export check. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding of its text, such as shift_jis; else UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files or folders outside the model&apos;s own that its textures and data may come from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point a childless parent&apos;s Y axis at it, unless that is oriented, bound or keyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a clip play backwards within its range. Its throws and pokes are baked first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights that “%1” came with were replaced. To keep some, lock their joints or select the vertices to bind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The painted vertices of “%1” (%2) kept their weights. Turn off “Keep painted weights” to bind those too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has IK already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node&apos;s IK blend, 0 or 1; none means as in the clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one offset, turn, scale, roll and blend for each node, or none at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position; none is the parent&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link to another of the files to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was changed, because “%1” failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::MessageList</name>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has gone wrong. Warnings are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Needs</name>
    <message>
        <source>Select something first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select only joints first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select only meshes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Rig workspace first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Skin workspace first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posed but not keyed: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints in the test pose: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::NumberField</name>
    <message>
        <source>%1
Drag sideways, or click and type.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::OutsideFilesDialog</name>
    <message>
        <source>Files Outside the Model&apos;s Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that are not ticked are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the model read every file in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names these files. What you tick becomes part of the project and of its exports, so tick only what belongs to the model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PathTool</name>
    <message>
        <source>Click or drag on the floor: extend the path · Drag a point or the line: reshape · Right-click a point: remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsActions</name>
    <message>
        <source>Physics Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the handles of springs, colliders, ramps and balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ripple Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poke a mesh, or paint where it ripples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the selected joints, and those under them, swing after their animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the selected joints and those under them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits spheres and capsules to the whole body, going by its weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the active node a collider that fits it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a sloping board, where a thrown ball comes down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Colliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the selected nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a ball that leaves the selected joint at this frame. With no joint selected, it is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the active node go as a ball at this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel Throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected balls play as they are animated in this clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Ball Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected nodes are no longer balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or add a mesh first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then click a mesh to start a ripple at this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then paint where a mesh may ripple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Ripple Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the whole mesh ripple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mask is painted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Ripples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the mesh, with its mask and all its pokes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something that has it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsForms</name>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A starting point for the numbers below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness: how many times a second the chain swings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping: 0 swings on and on, 1 comes back without overshooting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of gravity that pulls it from its animated pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gusting wind, in metres a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each joint may bend from its animated pose, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it keeps from colliders, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collider&apos;s shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its radius, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length without any round ends, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its centre, in the node&apos;s own space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rotation on the node, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls and springs stop at height 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity, in metres a second squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How balls are stepped. Forward Euler gains a little energy as they fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius that it collides with, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its mass against other balls, in kilograms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> kg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its speed that it keeps in a bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction: 0 slides, 1 grips and rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How soon it stops rolling: 0 never, 1 at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame at which it is let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its starting velocity, in metres a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also keeps the velocity and spin that it had when it was let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joint that carries the ball until it is let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the waves travel, in metres a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the waves die away, per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> /s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times a second a dent springs back by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How deep a ball dents it, in metres for each metre a second. 0 ignores balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame of this poke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its depth, in metres. Below 0 it bulges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of this clip&apos;s pokes to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this poke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At frame %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsHandles</name>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsPanel</name>
    <message>
        <source>Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the first joint of a tail, an ear, hair or a cape, and press Add Springs. Then play a clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Colliders wraps the body, so that springs and balls stay out of it. Select a node to change its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a hand, go to the frame where it lets go, and press Add Ball. Or select a prop of your own and press Throw Now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Poke and click a mesh to start a ripple at this frame. Paint Mask keeps it to one part, such as a belly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether physics acts in this clip. Baking turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the bake may stray, in millimetres. Empty is 1 mm in 2 m of model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns this clip&apos;s physics into keys and morph targets that you can edit. Export does that by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is simulated in this clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of physics</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsTool</name>
    <message>
        <source>Release: keep · Escape: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: select a spring, collider or ball · Drag a square handle: change it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PlayblastJob</name>
    <message>
        <source>Playblast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the clip from where you are looking now, as numbered PNG files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered frames (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PoseShelf</name>
    <message>
        <source>Pose the character and press + to keep the pose. With joints selected, only theirs is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies the pose to the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved poses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to blend the chosen pose in, on the selection or on all its joints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Double-click to apply. Click again to rename.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PosingFeature</name>
    <message>
        <source>Select a control or a joint of an IK chain first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the selected hands or feet a target and a pole, and legs a foot roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add IK Chain…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the end of a chain of any length, such as a tail or a spine, a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IK Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake and Remove IK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to IK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a clip in the Animate workspace first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to FK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin or Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the node selected first point at the second or, selected alone, at a new control.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the node that aims, and Shift+click its target if it has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share Rotation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the twist bone, then Shift+click the joint that it follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow From Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this frame on, the node selected first follows the second or, selected alone, the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the node, and Shift+click what it is to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Constraint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the pose of the selection or, with nothing selected, of the whole character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the whole pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the pose of the selection: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a pose first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the copied nodes the pose that they had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pastes the pose with left and right swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Pose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the pose in the library: of the selection if it holds several nodes, else of all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag any joint, and the chain above it follows. It also drags the keys of a trail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Onion Skins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows earlier poses in red and later ones in green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the selection&apos;s path. The Drag tool moves its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far apart the onion skins are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakdown…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to pose the selection, or everything, between its previous key and its next. The ends overshoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a layer on the Layers page first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the layer up the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the layer down the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask to Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the layer act only on the selection and what is under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the layer act on every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys go into the layer “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::PreferencesDialog</name>
    <message>
        <source>The language and the size change when Sinew next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin on the start screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Else Sinew begins with an empty project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the preferences, the shortcuts and the layout back as they came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ProblemList</name>
    <message>
        <source>And %L1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects the joint or mesh that this is about.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ProjectFile</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::RadiusTool</name>
    <message>
        <source>Click: select a bone · Drag its handle: set its radius and bind by inverse distance · Right-click it: use the common radius</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ReachTool</name>
    <message>
        <source>Shift: only up and down, or only level · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many joints bend. Left empty, those up to where the skeleton branches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver. Automatic solves arms and legs analytically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dragged joint keeps facing as it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a joint, a control or a trail&apos;s key · Shift+click: add, to drag several · %1: pin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ReadingAttempt</name>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ReceiptView</name>
    <message>
        <source>Go There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the clip and the moment of the worst error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond the tolerance of %L1 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays as authored, within %L1 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an export, the file is read back and played beside the project. Its worst error shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices: %L1 · Clips: %L2
Keys: %L3 (%L4 in the project)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has changed since this export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key here is a whole translation, rotation or scale. Reduce Keys counts each axis.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::RecipeCommands</name>
    <message>
        <source>Adjust Last Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the last edit again with other values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an edit first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last edit has no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records your edits, to repeat them on other files. Turn it off to save them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops recording without saving. The edits stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats recorded edits on this project, as one undo step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Recorder</name>
    <message>
        <source>Another project was opened, so the recording starts again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Recovery</name>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ReduceControl</name>
    <message>
        <source>How far a joint or the skin may stray, in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a joint or the skin may stray, in millimetres. Drag to preview fewer or more keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the preview, and leaves the clip as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits curves with few keys to the clip, within the tolerance on the Takes page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 keys (%L3 %). Largest error: %L4 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the slider to preview the clip with fewer keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer keys were only previewed. Press Reduce Keys to keep them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::RetargetDialog</name>
    <message>
        <source>Retarget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the takes as clips, and remembers your corrections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retarget %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retarget %1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame of the take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the take on both skeletons. At the far left they are at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which joint of the take drives each of the character&apos;s. Your corrections are in colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The take&apos;s joint that drives the chosen one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the file&apos;s clips to retarget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the feet from sliding or sinking, by IK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Else a take keeps its own place on the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops your corrections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the pairs from a joint map file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the pairs to a file, for other projects and for scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes this and changes nothing (Escape).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Joint Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Joint Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint maps (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::RippleTool</name>
    <message>
        <source>Click: poke at this frame · Ctrl: bulge · Right-click a poke: remove it · [ ]: size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: paint where the mesh ripples · Ctrl: erase · [ ]: size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a click pokes the mesh, or paints where it may ripple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of a poke or of the brush, in metres ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How deep a new poke is, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::SceneTree</name>
    <message>
        <source>Scene tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or import a model, and its parts appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock or unlock (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::SelectTool</name>
    <message>
        <source>Click: select · Shift: add or remove · Drag: box · Double-click: mesh · %1, %2, %3: move, rotate, scale</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Session</name>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::SettingsForm</name>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find by name or key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives every action its original keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here, then press the keys for the chosen action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the chosen action without keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the chosen action its original keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These keys were taken from “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ShownCurves</name>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::SimilarityMap</name>
    <message>
        <source>Similarity map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first take runs down and the second across; bright frames are alike. White dots are transitions of the graph, rings are too rough or dead ends, and red ones are forbidden. Click one to preview or forbid it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::SkeletonPair</name>
    <message>
        <source>The take&apos;s skeleton and the character&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a joint of the character, then the take&apos;s joint that should drive it. Drag to turn both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::SkinPanel</name>
    <message>
        <source>Bind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a skeleton in the Rig workspace first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is bound yet. Press Bind to make the mesh follow the skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebind Joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives only the selected joints fresh weights. The others share the rest as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the joints first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Deformation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bends every joint and lists the worst places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows only the joints whose names hold this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights of the selected vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a weight from 0 to 1. The vertex&apos;s other joints make room for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select vertices (V) to see their weights here. While any are selected, only they can be painted or bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the selected meshes, or all, follow the skeleton. Locked and painted weights stay, and so do those outside any selected vertices.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Snapping</name>
    <message>
        <source>Limb&apos;s middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::StartScreen</name>
    <message>
        <source>Projects and models that you open are listed here. You can also drop one on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved. The work was kept as it was at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices: %L1 · Joints: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops the running job (Esc).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjust: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the recording and saves the recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded steps: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::SynthesisFeature</name>
    <message>
        <source>Draw Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw and edit the path on the floor that new motion follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer the character live by motion matching, and record the drive as a clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the motion library&apos;s clips, and see its coverage and its motion graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use All Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts every clip into the motion library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the path from the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add This Pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the pose of this frame to those that new motion passes through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the motion database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported the motion database to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Motion Database…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the library&apos;s poses and weighted features, for motion matching in a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Motion Database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion database (*.smdb)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::TakesPage</name>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop and join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retarget Takes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on this character, whatever their skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a character with a skeleton first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Motion workspace, the view travels with the character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resample…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the jitter out of the selected joints&apos; motion, or of all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend Glitches…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop with root motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop in Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop that stays on the spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Loop with Options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip that Join fades into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join To…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a clip that plays this one and fades into the one chosen on the Takes page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retarget Takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::TimeView</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a clip on the left to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pose a joint or press %1, and a clip starts here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Timeline</name>
    <message>
        <source>Dope sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tall Key Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the key editors most of the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When each joint has keys. Drag keys to retime them, and the ends of the bar under them to scale.
The wheel zooms, and over the names it scrolls. Right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected joints&apos; curves. Drag keys and tangent handles; Ctrl breaks a tangent.
A double-click adds a key, and Ctrl+wheel zooms the values. Right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key as a number, to type in or to copy to a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key editors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ToolBox</name>
    <message>
        <source>Select Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag a box to select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selection by its handles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the selection by its rings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the selection along its own axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click along a limb to lay a chain of joints inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Tube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a tail or tentacle with its own joint chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits a biped or quadruped skeleton into the mesh. Drag its markers to correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint how much the selected joint moves the skin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Rig, Skin or Animate first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something that is not locked first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the mouse until a click. X, Y and Z constrain it, and digits give the amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the vertices that painting and binding may change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bone Radii</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See and drag how far each bone reaches in inverse-distance binding.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::TransformDrag</name>
    <message>
        <source>X, Y, Z: along an axis · Shift+X, Y, Z: in a plane · Type an amount · Ctrl: steps · Enter or click: done · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (typed: %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::TransformSection</name>
    <message>
        <source>Position in the parent&apos;s space, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis of rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle about the axis, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quaternion&apos;s W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order in which the angles apply. Changing it keeps the motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the rotation is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near gimbal lock: two of the angles turn about almost the same axis. Another order avoids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X, Y, Z</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::TransitionBar</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a transition first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops a second either side of the transition in the 3D view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the graph from using this transition, or allows it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a transition to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1
to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Transport</name>
    <message>
        <source>Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the selection, or with none of any node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current frame (Left and Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip&apos;s first frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip&apos;s last frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second. Keys keep their times in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it plays: 1 is real time, and below 0 is backwards. The clip does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::TubeTool</name>
    <message>
        <source>Click: start a tail or tentacle; its chain hangs from the selected joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: next point · Drag a point: reshape · Backspace: remove the last · Enter or right-click: done · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius at the start, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius at the tip, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of bones in the chain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::VectorField</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::VertexTool</name>
    <message>
        <source>Drag: select vertices · Click: a whole piece, or nothing · Shift: add · Ctrl: remove · + and −: grow and shrink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a drag draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::ViewingActions</name>
    <message>
        <source>%1 Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With nothing selected, frames everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without perspective. Again looks from the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maya-Style Navigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt with the left, middle and right button orbits, pans and zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the meshes&apos; edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the meshes see-through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws the skeleton over the meshes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws each joint&apos;s own X, Y and Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes each joint&apos;s name beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Joints&apos; Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Skin workspace, shows every joint in its own colour.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::Viewport</name>
    <message>
        <source>Meshes cannot be drawn, because this computer does not offer OpenGL 3.3.
Update the graphics driver. Opening, saving and exporting still work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle drag: orbit · Shift+middle: pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+drag: orbit · Alt+middle: pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · grid %L2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the selected vertices can change (%1 deselects)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a model here, or press %1 to open one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::WantedPoseList</name>
    <message>
        <source>Go to a frame of any clip and add its pose. It takes two or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the new clip reaches the chosen pose, in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach it at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poses to pass through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The poses, in order. Click one to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the chosen pose from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a pose first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
