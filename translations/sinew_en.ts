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
</context>
<context>
    <name>sinew::ActionPalette</name>
    <message>
        <source>Search for an action</source>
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
Double-click to rename.</source>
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
        <source>The selection has no keys in this clip. Turn it, or press K.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a joint to see its curves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::DopeSheet</name>
    <message>
        <source>All keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dope sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keys yet. Select a joint and turn it, or press K.</source>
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
        <source>Repeats every edit of the skeleton on the other side, and keeps left and right names in step.</source>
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
        <source>With a joint selected, it becomes a rigid prop on that joint.</source>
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
        <source>Applies what the engine needs: the number of influences, and cubic or linear keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any glTF player</source>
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
</context>
<context>
    <name>sinew::FileCommands</name>
    <message>
        <source>Open or build something first.</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a file for a game engine, with the choices in the Export workspace.</source>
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
        <source>Reading %1</source>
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
        <source>Export</source>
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
        <source>Motion capture (*.bvh)</source>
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
    <name>sinew::GizmoTool</name>
    <message>
        <source>Shift+right-click: place the pivot · Drag a handle · Ctrl: steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a handle · Ctrl: steps · Click: select · G, R, S: move, rotate, scale</source>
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
        <source>The node&apos;s name (F2)</source>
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
    <name>sinew::KeyEditor</name>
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
        <source>Tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Keys	Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame All	F</source>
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
        <source>Bring in motion capture or clips from a BVH, FBX or glTF file whose joints have the names of yours. They join the list of clips.</source>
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
        <source>The imported skeleton has other axes or sizes than ours. Its motion was carried over from rest pose to rest pose, which is right only if the two are alike.</source>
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
        <source>Animated pivots were kept as extra nodes. Check that the motion is right.</source>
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
        <source>“%1” states no unit, so one unit was taken as one metre. If the size is wrong, open it again and give the unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Unity and Unreal presets need FBX, which Sinew does not write. Use the glTF preset and the engine&apos;s glTF importer.</source>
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
        <source>Changes a clip&apos;s name, range or frame rate. Its keys keep their times.</source>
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
        <source>Point a childless parent&apos;s Y axis at it</source>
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
        <source>The material file “%1” is missing. Put it beside the model.</source>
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
        <source>Makes meshes follow the skeleton, replacing their weights but for locked joints and unselected vertices.</source>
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
    <name>sinew::SceneTree</name>
    <message>
        <source>Scene tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock or unlock (L)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or import a model, and its parts appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sinew::SelectTool</name>
    <message>
        <source>Click: select · Shift: add or remove · Drag: box · Double-click: mesh · G, R, S: move, rotate, scale</source>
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
    <name>sinew::ShownCurves</name>
    <message>
        <source>Offset (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation (°)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morphs</source>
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
        <source>Makes the selected meshes, or all, follow the skeleton. Locked weights stay, and so do those outside any selected vertices.</source>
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
    <name>sinew::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices: %L1 · Joints: %L2</source>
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
        <source>Pose a joint or press K, and a clip starts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a clip on the left to play it.</source>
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
        <source>When each joint has keys. Drag keys to retime them; the wheel zooms, and over the names it scrolls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected joint&apos;s curves. Drag keys and tangent handles; Ctrl breaks a tangent, a double-click adds a key, and Ctrl+wheel zooms the values.</source>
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
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected keys&apos; tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key&apos;s value, in degrees for a rotation and metres for an offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope out of the key, per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope</source>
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
        <source>Previous Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Key</source>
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
        <source>Auto-key is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a model here, or press Ctrl+O to open one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the selected vertices can change (Alt+D deselects)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
