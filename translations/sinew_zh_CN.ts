<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation>为游戏角色搭建骨架、蒙皮并制作动画。</translation>
    </message>
    <message>
        <source>A project or model to open.</source>
        <translation>要打开的项目或模型。</translation>
    </message>
    <message>
        <source>Opens a sample: bare, rigged or props.</source>
        <translation>打开示例：bare、rigged 或 props。</translation>
    </message>
</context>
<context>
    <name>sinew::ActionPalette</name>
    <message>
        <source>Search for an action</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>sinew::ActionRegistry</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>sinew::AnimateFeature</name>
    <message>
        <source>Set Key</source>
        <translation>设置关键帧</translation>
    </message>
    <message>
        <source>Keys the selection, and anything posed but not keyed, on this frame.</source>
        <translation>在此帧为所选项以及所有已摆姿势但未设关键帧的对象设置关键帧。</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>自动关键帧</translation>
    </message>
    <message>
        <source>Every change of pose in the Animate workspace makes a key.</source>
        <translation>在“动画”工作区中，每次更改姿势都会创建关键帧。</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>重置姿势</translation>
    </message>
    <message>
        <source>Puts the selection back to its rest pose.</source>
        <translation>将所选项恢复为静止姿势。</translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation>请先切换到“蒙皮”或“动画”工作区。</translation>
    </message>
    <message>
        <source>Discard Pose</source>
        <translation>放弃姿势</translation>
    </message>
    <message>
        <source>Nothing is posed without keys.</source>
        <translation>没有未设关键帧的姿势。</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>新建片段</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation>删除片段</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>创建片段副本</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Keeps the last key of each curve the same as its first, tangents too.</source>
        <translation>使每条曲线的最后一个关键帧与第一个保持一致，包括切线。</translation>
    </message>
    <message>
        <source>Changes the range that plays and is exported.</source>
        <translation>更改播放和导出的范围。</translation>
    </message>
    <message>
        <source>Start on This Frame</source>
        <translation>从此帧开始</translation>
    </message>
    <message>
        <source>End on This Frame</source>
        <translation>在此帧结束</translation>
    </message>
    <message>
        <source>Trim Clip to Range</source>
        <translation>按范围修剪片段</translation>
    </message>
    <message>
        <source>Retime Clip…</source>
        <translation>调整片段时间…</translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation>反转片段</translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation>镜像片段</translation>
    </message>
    <message>
        <source>Add Event…</source>
        <translation>添加事件…</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Auto-key: %1, frame %2</source>
        <translation>自动关键帧：%1，第 %2 帧</translation>
    </message>
    <message>
        <source>Auto-key: a new clip</source>
        <translation>自动关键帧：新片段</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>动画层</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>IK and Constraints</source>
        <translation>IK 和约束</translation>
    </message>
    <message>
        <source>Rename Clips…</source>
        <translation>批量重命名片段…</translation>
    </message>
    <message>
        <source>Group Clips…</source>
        <translation>将片段分组…</translation>
    </message>
    <message>
        <source>Split Clip…</source>
        <translation>拆分片段…</translation>
    </message>
    <message>
        <source>Insert a Frame</source>
        <translation>插入一帧</translation>
    </message>
    <message>
        <source>Moves all that comes after this frame one later.</source>
        <translation>把此帧之后的全部内容推后一帧。</translation>
    </message>
    <message>
        <source>Remove a Frame</source>
        <translation>移除一帧</translation>
    </message>
    <message>
        <source>Moves all that comes after this frame one earlier.</source>
        <translation>把此帧之后的全部内容提前一帧。</translation>
    </message>
    <message>
        <source>Insert or Remove Time…</source>
        <translation>插入或移除时间…</translation>
    </message>
    <message>
        <source>Preview as Stepped</source>
        <translation>以阶跃方式预览</translation>
    </message>
    <message>
        <source>Holds each key until the next, without changing the clip.</source>
        <translation>将每个关键帧保持到下一个，不改变片段。</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>搜索片段</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 个</translation>
    </message>
</context>
<context>
    <name>sinew::AutorigTool</name>
    <message>
        <source>Drag a marker: correct the fit · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation>拖动标记：修正适配 · Shift：仅单侧 · Enter：创建装配 · Esc：退出</translation>
    </message>
    <message>
        <source>Click: propose a skeleton</source>
        <translation>单击：生成建议骨架</translation>
    </message>
    <message>
        <source>The skeleton to fit</source>
        <translation>要适配的骨架</translation>
    </message>
    <message>
        <source>Saved biped…</source>
        <translation>已保存的两足…</translation>
    </message>
    <message>
        <source>Saved quadruped…</source>
        <translation>已保存的四足…</translation>
    </message>
    <message>
        <source>Create Rig</source>
        <translation>创建装配</translation>
    </message>
    <message>
        <source>Makes the skeleton and binds the mesh to it (Enter).</source>
        <translation>创建骨架并将网格绑定到骨架（Enter）。</translation>
    </message>
    <message>
        <source>Choose a Template</source>
        <translation>选择模板</translation>
    </message>
    <message>
        <source>Skeletons (*.sinew *.glb *.gltf *.fbx)</source>
        <translation>骨架 (*.sinew *.glb *.gltf *.fbx)</translation>
    </message>
    <message>
        <source>Finding the limbs</source>
        <translation>正在识别肢体</translation>
    </message>
    <message>
        <source>Click a limb: fit the part into it · Shift: one side only · Esc: cancel</source>
        <translation>单击肢体：将部位适配其中 · Shift：仅单侧 · Esc：取消</translation>
    </message>
    <message>
        <source>Click: select a part · Drag a joint: move it · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation>单击：选择部位 · 拖动关节：移动 · Shift：仅单侧 · Enter：创建装配 · Esc：退出</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Turn Round</source>
        <translation>前后对调</translation>
    </message>
    <message>
        <source>Starts again with the front and the back swapped.</source>
        <translation>对调前后并重新开始。</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>已识别：%1</translation>
    </message>
    <message>
        <source>This character is animated. Create Rig replaces its skeleton, and the clips lose that skeleton&apos;s motion. Edit Parts keeps them.</source>
        <translation>此角色带有动画。“创建装配”会替换其骨架，各片段将丢失原骨架的动作。“编辑部位”则会保留。</translation>
    </message>
</context>
<context>
    <name>sinew::BakeDialog</name>
    <message>
        <source>What leads the limbs afterwards</source>
        <translation>之后由哪一方驱动肢体</translation>
    </message>
    <message>
        <source>FK</source>
        <translation>FK</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>The last frame</source>
        <translation>最后一帧</translation>
    </message>
    <message>
        <source>How far the skin may stray, in millimetres. More gives fewer keys.</source>
        <translation>蒙皮允许偏离的距离（毫米）。越大，关键帧越少。</translation>
    </message>
    <message>
        <source>Bake to IK or FK</source>
        <translation>烘焙到 IK 或 FK</translation>
    </message>
    <message>
        <source>What is baked</source>
        <translation>烘焙的范围</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>此片段</translation>
    </message>
    <message>
        <source>Some frames of it</source>
        <translation>其中一些帧</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>所有片段</translation>
    </message>
    <message>
        <source>Only the selected limbs</source>
        <translation>仅所选肢体</translation>
    </message>
    <message>
        <source>Else all the character&apos;s chains are baked.</source>
        <translation>否则烘焙角色的所有链。</translation>
    </message>
    <message>
        <source>As for export</source>
        <translation>与导出相同</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>In</source>
        <translation>入</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The selected clips</source>
        <translation>所选片段</translation>
    </message>
</context>
<context>
    <name>sinew::BalanceOverlay</name>
    <message>
        <source>In the air</source>
        <translation>腾空</translation>
    </message>
    <message>
        <source>In balance</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Not over the feet</source>
        <translation>不在双脚上方</translation>
    </message>
</context>
<context>
    <name>sinew::BrushTool</name>
    <message>
        <source>Click a bone or the skin to pick the joint to paint</source>
        <translation>单击骨骼或蒙皮，拾取要绘制的关节</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation>笔刷半径，单位为米（[ 和 ]）</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Drag: paint · Ctrl: subtract · Shift: smooth · Right-click: pick a joint · [ ]: size · { }: strength</source>
        <translation>拖动：绘制 · Ctrl：减去 · Shift：平滑 · 右击：拾取关节 · [ ]：大小 · { }：强度</translation>
    </message>
    <message>
        <source>Strength: how much weight a stroke adds or takes, from 0 to 1 ({ and }). Pen pressure scales it.</source>
        <translation>强度：每一笔增减的权重，范围为 0 到 1（{ 和 }），随笔压变化。</translation>
    </message>
    <message>
        <source>How the brush fades to its edge (\)</source>
        <translation>笔刷向边缘衰减的方式（\）</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔和</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>硬边</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>锐化</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation>笔刷是影响其范围内的所有部分，还是仅沿表面作用</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Paints the twin joint on the other side too.</source>
        <translation>同时绘制另一侧的对称关节。</translation>
    </message>
    <message>
        <source>%L1  %2</source>
        <translation>%L1  %2</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>What the brush does. Distance shares the weight among the selected joints by their distance. Snapshot paints the chosen snapshot back in.</source>
        <translation>笔刷的作用。“距离”按距离在所选关节间分配权重。“快照”将所选快照绘制回来。</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
</context>
<context>
    <name>sinew::CameraActions</name>
    <message>
        <source>Add a camera first, from the View menu.</source>
        <translation>请先从视图菜单添加摄像机。</translation>
    </message>
    <message>
        <source>Add Camera Here</source>
        <translation>在此处添加摄像机</translation>
    </message>
    <message>
        <source>Adds a camera that looks from where you do.</source>
        <translation>在当前视点添加摄像机。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Add Camera on Joint</source>
        <translation>在关节上添加摄像机</translation>
    </message>
    <message>
        <source>Adds a camera that the selected node carries. On a head it sees what the character does.</source>
        <translation>添加由所选节点携带的摄像机。在头部时即为角色的视野。</translation>
    </message>
    <message>
        <source>Look Through Camera</source>
        <translation>通过摄像机观看</translation>
    </message>
    <message>
        <source>The selected camera, or else the last one that was used. Moving the view lets go of it.</source>
        <translation>所选摄像机，否则为上次使用的。移动视图即退出。</translation>
    </message>
    <message>
        <source>Move Camera to View</source>
        <translation>将摄像机移到视图</translation>
    </message>
    <message>
        <source>Puts the camera where you look from. With auto-key, that makes a key.</source>
        <translation>把摄像机放到当前视点。开启自动关键帧时会生成关键帧。</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>摄像机</translation>
    </message>
</context>
<context>
    <name>sinew::ChainNamePrompt</name>
    <message>
        <source>Name this chain: tail, ear, hair…</source>
        <translation>为关节链命名：tail、ear、hair…</translation>
    </message>
    <message>
        <source>Enter: name it · Esc: leave it</source>
        <translation>Enter：命名 · Esc：保持不变</translation>
    </message>
</context>
<context>
    <name>sinew::CharacterBar</name>
    <message>
        <source>Open or build something first.</source>
        <translation>请先打开或创建内容。</translation>
    </message>
    <message>
        <source>Rename Character…</source>
        <translation>重命名角色…</translation>
    </message>
    <message>
        <source>Give to Character…</source>
        <translation>分配给角色…</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Delete Character</source>
        <translation>删除角色</translation>
    </message>
    <message>
        <source>Deletes the selected character with its meshes and its keys.</source>
        <translation>删除所选角色及其网格和关键帧。</translation>
    </message>
    <message>
        <source>The character that rigging, binding, retargeting and poses act on. Clicking a character chooses it too.</source>
        <translation>装配、绑定、重定向和姿势所作用的角色。单击角色也可选中它。</translation>
    </message>
</context>
<context>
    <name>sinew::Checklist</name>
    <message>
        <source>Checklist</source>
        <translation>步骤清单</translation>
    </message>
    <message>
        <source>Leads you through rigging, binding, animating and exporting.</source>
        <translation>引导您完成装配、绑定、动画制作和导出。</translation>
    </message>
    <message>
        <source>Hide the checklist</source>
        <translation>隐藏步骤清单</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>装配</translation>
    </message>
    <message>
        <source>The skeleton is in place. To correct a joint, drag it.</source>
        <translation>骨架已就位。如需修正关节，请拖动它。</translation>
    </message>
    <message>
        <source>Open the model that you want to animate.</source>
        <translation>请打开要制作动画的模型。</translation>
    </message>
    <message>
        <source>A character needs a skeleton. Auto-Rig fits one into the mesh.</source>
        <translation>角色需要骨架。“自动装配”可为网格适配一副骨架。</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Press Space to play. Pose on more frames for more keys, and drag the keys below to retime them.</source>
        <translation>按空格键播放。在更多帧上摆姿势可添加更多关键帧，拖动下方的关键帧可调整其时间。</translation>
    </message>
    <message>
        <source>Motion is kept in clips. Start one.</source>
        <translation>动作保存在片段中。请新建一个片段。</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>The skin follows the skeleton. Right-click a limb to see its joint&apos;s weights, and drag to paint.</source>
        <translation>蒙皮已跟随骨架。右击肢体可查看其关节的权重，拖动即可绘制。</translation>
    </message>
    <message>
        <source>Binding makes the mesh follow the skeleton.</source>
        <translation>绑定可使网格跟随骨架。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>That file is ready for your engine. Save the project too, to go on with it later.</source>
        <translation>该文件已可用于您的引擎。请同时保存项目，以便日后继续。</translation>
    </message>
    <message>
        <source>Choose your engine on the right, then export.</source>
        <translation>请在右侧选择引擎，然后导出。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Controls make a character quick to pose: its feet stay put while its body moves.</source>
        <translation>有了控制器，摆姿势更快：身体移动时双脚保持不动。</translation>
    </message>
    <message>
        <source>Start from a walk that suits its legs, or add an empty clip with the + on the left.</source>
        <translation>从适合其双腿的行走开始，或用左侧的 + 添加空片段。</translation>
    </message>
    <message>
        <source>Click a later frame in the ruler below. Then click a hand or a foot and drag its handles: that makes keys.</source>
        <translation>点击下方标尺上靠后的一帧，再点击手或脚并拖动其手柄，即可生成关键帧。</translation>
    </message>
    <message>
        <source>If a joint is out of place, drag it. Then press Create Rig, above the view.</source>
        <translation>如有关节位置不对，请拖动它。然后点击视图上方的“创建装配”。</translation>
    </message>
</context>
<context>
    <name>sinew::ClipList</name>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>静止姿势</translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translation>重命名片段</translation>
    </message>
    <message>
        <source>%1
Ctrl or Shift selects several. Double-click to rename, and right-click for more.</source>
        <translation>%1
按 Ctrl 或 Shift 可多选。双击重命名，右键查看更多。</translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintList</name>
    <message>
        <source>There are none. Create Controls adds them, as does the Animate menu.</source>
        <translation>暂无。可通过“创建控制器”或动画菜单添加。</translation>
    </message>
    <message>
        <source>How strongly it acts where a clip has no keys for it</source>
        <translation>片段中没有其关键帧时的作用强度</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>程度</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes the chosen constraint. What IK plays is baked into the joints first.</source>
        <translation>移除所选约束。IK 的动作会先烘焙到关节。</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Click a constraint to select its node and change it.</source>
        <translation>点击约束以选择其节点并修改。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分担</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>卷曲</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>携带</translation>
    </message>
    <message>
        <source>How the joints are turned to reach the target</source>
        <translation>关节如何转动以到达目标</translation>
    </message>
    <message>
        <source>The last share of the reach that the limb eases into</source>
        <translation>肢体平缓伸直的最后一段伸展比例</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>How much the bones lengthen to reach the target, from 0 to 1</source>
        <translation>骨骼为到达目标而伸长的程度，从 0 到 1</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Else the end keeps its own turn.</source>
        <translation>否则末端保持自身的旋转。</translation>
    </message>
    <message>
        <source>The limits are set on the Joints page.</source>
        <translation>限制在“关节”页设置。</translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintSection</name>
    <message>
        <source>The last share of the reach that the limb eases into, so that a knee does not snap straight</source>
        <translation>肢体在伸展范围的末段逐渐减速，以免膝盖突然绷直；此值为该段所占的比例</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IK 混合</translation>
    </message>
    <message>
        <source>0 plays the joints&apos; own keys, 1 reaches for the target. A change makes a key.</source>
        <translation>为 0 时播放关节自身的关键帧，为 1 时伸向目标。更改此值会创建关键帧。</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>脚部滚动</translation>
    </message>
    <message>
        <source>In degrees: below 0 onto the heel, above onto the ball and then the tip. A change makes a key.</source>
        <translation>单位为度：小于 0 时以脚跟着地，大于 0 时先以前脚掌、再以脚尖着地。更改此值会创建关键帧。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>How far it turns to its target. A change makes a key.</source>
        <translation>转向目标的程度。更改此值会创建关键帧。</translation>
    </message>
    <message>
        <source>Remove the aim</source>
        <translation>移除瞄准约束</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分担</translation>
    </message>
    <message>
        <source>The part of the other joint&apos;s turn that it takes. A change makes a key.</source>
        <translation>分担另一关节旋转的比例。更改此值会创建关键帧。</translation>
    </message>
    <message>
        <source>Remove the share</source>
        <translation>移除分担约束</translation>
    </message>
    <message>
        <source>What it follows from this frame on. It does not jump.</source>
        <translation>从此帧起跟随的对象。切换时不会跳变。</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>脚部侧倾</translation>
    </message>
    <message>
        <source>In degrees: above 0 onto the outer edge, below onto the inner. A change makes a key.</source>
        <translation>以度计：大于 0 倾向外侧，小于 0 倾向内侧。更改会生成关键帧。</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>卷曲</translation>
    </message>
    <message>
        <source>1 makes a fist, or folds a wing. A change makes a key.</source>
        <translation>为 1 时握拳或收起翅膀。更改会生成关键帧。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>张开</translation>
    </message>
    <message>
        <source>1 spreads the fingers. A change makes a key.</source>
        <translation>为 1 时张开手指。更改会生成关键帧。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>At 1 the bones lengthen to reach the target. A change makes a key.</source>
        <translation>为 1 时骨骼伸长至目标。更改会生成关键帧。</translation>
    </message>
    <message>
        <source>Click what it is to follow.</source>
        <translation>请点击要跟随的对象。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>总控</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸部</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头</translation>
    </message>
    <message>
        <source>Pick a node…</source>
        <translation>选取节点…</translation>
    </message>
    <message>
        <source>Visible in the game</source>
        <translation>在游戏中可见</translation>
    </message>
    <message>
        <source>Switches it and all under it on or off. A change makes a key.</source>
        <translation>开启或关闭它及其下的所有内容。更改会创建关键帧。</translation>
    </message>
</context>
<context>
    <name>sinew::ContactLanes</name>
    <message>
        <source>Foot contacts</source>
        <translation>脚部触地</translation>
    </message>
    <message>
        <source>When each foot is planted. Drag to add a contact, or drag a bar or its ends; Ctrl+drag erases, and a double-click removes a bar. Then press Lock Feet.</source>
        <translation>每只脚触地的时段。拖动可添加触地，也可拖动横条或其两端；Ctrl+拖动可擦除，双击可移除横条。完成后请单击“锁定脚部”。</translation>
    </message>
    <message>
        <source>Foot contacts appear here, for a skeleton with legs.</source>
        <translation>骨架有腿时，此处会显示脚部触地。</translation>
    </message>
    <message>
        <source>Press Detect Contacts, or drag along a foot&apos;s lane to mark when it is planted.</source>
        <translation>请单击“检测触地”，或沿某只脚的轨道拖动以标记触地时段。</translation>
    </message>
</context>
<context>
    <name>sinew::ControlsFeature</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>请先搭建骨架。</translation>
    </message>
    <message>
        <source>Create Controls</source>
        <translation>创建控制器</translation>
    </message>
    <message>
        <source>Bake and Remove Controls</source>
        <translation>烘焙并移除控制器</translation>
    </message>
    <message>
        <source>Use Create Controls first.</source>
        <translation>请先使用“创建控制器”。</translation>
    </message>
    <message>
        <source>Bake to IK or FK…</source>
        <translation>烘焙到 IK 或 FK…</translation>
    </message>
    <message>
        <source>Select All Controls</source>
        <translation>选择所有控制器</translation>
    </message>
    <message>
        <source>Selects all that poses the character, as for keying a whole pose.</source>
        <translation>选择用于摆姿势的全部对象，例如为整个姿势设置关键帧。</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>保存选择…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>拾取器</translation>
    </message>
</context>
<context>
    <name>sinew::CoveragePlot</name>
    <message>
        <source>Coverage of speeds and turning rates</source>
        <translation>速度与转向速率的覆盖范围</translation>
    </message>
    <message>
        <source>The brighter a cell, the more seconds of motion the library has at that speed and turning rate. Dark cells are what it lacks.</source>
        <translation>格子越亮，动作库中具有该速度和转向速率的动作就越长。暗格表示缺少的动作。</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Turning, degrees a second</source>
        <translation>转向（度/秒）</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>What the path needs</source>
        <translation>路径所需</translation>
    </message>
    <message>
        <source>What the takes have</source>
        <translation>素材已有</translation>
    </message>
</context>
<context>
    <name>sinew::CurveLegend</name>
    <message>
        <source>Curves to show</source>
        <translation>要显示的曲线</translation>
    </message>
    <message>
        <source>Click the node&apos;s name for all its curves, or a property or an axis for only that. Shift or Ctrl adds and removes.</source>
        <translation>单击节点名称可显示其全部曲线，单击属性或轴则仅显示该项。按住 Shift 或 Ctrl 可加选或减选。</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>sinew::CurvePlot</name>
    <message>
        <source>±%1%2/s</source>
        <translation>±%1%2/s</translation>
    </message>
    <message>
        <source>±%1%2/s²</source>
        <translation>±%1%2/s²</translation>
    </message>
    <message>
        <source>Velocity, dashed: %1</source>
        <translation>速度（虚线）：%1</translation>
    </message>
    <message>
        <source>Acceleration, dotted: %1</source>
        <translation>加速度（点线）：%1</translation>
    </message>
</context>
<context>
    <name>sinew::CurveView</name>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Select a joint to see its curves.</source>
        <translation>选择关节以查看其曲线。</translation>
    </message>
    <message>
        <source>The selection has no keys here. Turn it, or press %1.</source>
        <translation>所选项在此没有关键帧。请旋转它，或按 %1。</translation>
    </message>
</context>
<context>
    <name>sinew::CyclePanel</name>
    <message>
        <source>The kind of cycle that is added next</source>
        <translation>下一个要添加的循环类型</translation>
    </message>
    <message>
        <source>Add Cycle</source>
        <translation>添加循环</translation>
    </message>
    <message>
        <source>Adds a loop made from the character&apos;s parts, and plays it.</source>
        <translation>添加根据角色部位生成的循环并播放。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Times the speed that suits its legs</source>
        <translation>适合其双腿的速度的倍数</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>At the same speed, a longer stride is a slower beat.</source>
        <translation>速度相同时，步幅越大节奏越慢。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>How far the body rises and falls</source>
        <translation>身体上下起伏的幅度</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>摇摆</translation>
    </message>
    <message>
        <source>How far the hips, the shoulders and the tail swing</source>
        <translation>髋部、肩部和尾巴摆动的幅度</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>前倾</translation>
    </message>
    <message>
        <source>Forwards, in degrees</source>
        <translation>向前的角度（度）</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>A heavy body sinks deeper, keeps its feet down longer and lags more.</source>
        <translation>沉重的身体下沉更深，着地更久，滞后更多。</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <translation>摆臂</translation>
    </message>
    <message>
        <source>How far arms, wings and fins swing</source>
        <translation>手臂、翅膀和鳍摆动的幅度</translation>
    </message>
    <message>
        <source>The sliders change this clip as it plays, until you edit its keys.</source>
        <translation>在您编辑其关键帧之前，滑块可在播放时修改此片段。</translation>
    </message>
    <message>
        <source>The sliders are for the next cycle that you add.</source>
        <translation>滑块用于下一个添加的循环。</translation>
    </message>
</context>
<context>
    <name>sinew::DopeRows</name>
    <message>
        <source>Keys of the selection</source>
        <translation>所选项的关键帧</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>全部关键帧</translation>
    </message>
</context>
<context>
    <name>sinew::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translation>摄影表</translation>
    </message>
    <message>
        <source>No keys yet. Select a joint and turn it, or press %1.</source>
        <translation>还没有关键帧。请选择关节并旋转，或按 %1。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Only the selection is listed. Select a joint, and turn it or press %1.</source>
        <translation>当前仅列出所选项。请选择关节，然后旋转或按 %1。</translation>
    </message>
</context>
<context>
    <name>sinew::DriveTool</name>
    <message>
        <source>Arrows or WASD: drive · Hold the mouse: lead · Shift: faster · R: record · Esc: stop</source>
        <translation>方向键或 WASD：操控 · 按住鼠标：引导 · Shift：加速 · R：录制 · Esc：停止</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Starts recording the drive, or ends it and adds it as a clip. (R)</source>
        <translation>开始录制操控过程，或结束录制并将其添加为片段。（R）</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The speed to ask for, in metres a second. Left empty, it is a usual one of the takes.</source>
        <translation>期望的速度，单位为米/秒。留空则使用素材中的常见速度。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>The speed with Shift held, in metres a second. Left empty, it is a fast one of the takes.</source>
        <translation>按住 Shift 时的速度，单位为米/秒。留空则使用素材中较快的速度。</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>The library changed during the drive, so it was not recorded.</source>
        <translation>动作库在操控期间发生了变化，因此未能录制。</translation>
    </message>
    <message>
        <source>Press an arrow key or hold the mouse on the floor to drive.</source>
        <translation>按方向键或在地面上按住鼠标即可操控。</translation>
    </message>
    <message>
        <source>Matched: %1, mirrored, at %2 s · cost %3</source>
        <translation>匹配：%1（镜像），%2 秒处 · 代价 %3</translation>
    </message>
    <message>
        <source>Matched: %1 at %2 s · cost %3</source>
        <translation>匹配：%1，%2 秒处 · 代价 %3</translation>
    </message>
    <message>
        <source>Wanted: %L1 m/s</source>
        <translation>期望：%L1 m/s</translation>
    </message>
    <message>
        <source>Recording: %L1 s</source>
        <translation>录制中：%L1 秒</translation>
    </message>
</context>
<context>
    <name>sinew::DriverDialog</name>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>A shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A joint&apos;s turn</source>
        <translation>关节的旋转</translation>
    </message>
    <message>
        <source>A joint&apos;s position</source>
        <translation>关节的位置</translation>
    </message>
    <message>
        <source>A joint&apos;s scale</source>
        <translation>关节的缩放</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
</context>
<context>
    <name>sinew::DriverPanel</name>
    <message>
        <source>A driver makes a joint&apos;s angle, a pose, a control or other shapes move a shape or a joint. Pose what it should read, then add one.</source>
        <translation>驱动器让关节角度、姿势、控制器或其他形状带动一个形状或关节。先摆好要读取的对象，再添加驱动器。</translation>
    </message>
    <message>
        <source>What is read at the chosen point: degrees, metres or an amount</source>
        <translation>所选点处的读数：度、米或数值</translation>
    </message>
    <message>
        <source>What the driver adds there: an amount, degrees, metres or a share of the scale</source>
        <translation>驱动器在该处增加的值：数值、度、米或缩放的比例</translation>
    </message>
    <message>
        <source>The axis that is read, in the node&apos;s own axes</source>
        <translation>读取的轴，以节点自身的轴表示</translation>
    </message>
    <message>
        <source>Along or about what the joint is driven, in its own axes</source>
        <translation>驱动关节所沿或所绕的方向，以其自身的轴表示</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>A muted driver adds nothing.</source>
        <translation>停用的驱动器不起作用。</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>Goes on beyond the curve&apos;s ends, rather than holding them.</source>
        <translation>越过曲线两端继续延伸，而不是保持端点值。</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>What each driver reads, and what it drives</source>
        <translation>每个驱动器读取和驱动的对象</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
</context>
<context>
    <name>sinew::DriverPlot</name>
    <message>
        <source>The driver&apos;s curve</source>
        <translation>驱动器的曲线</translation>
    </message>
    <message>
        <source>Drag a point or its slope; Alt moves one side of a slope. Double-click adds a point, and Delete or a right click removes one.</source>
        <translation>拖动点或其斜率；按住 Alt 只移动一侧。双击添加点，按 Delete 或右击删除点。</translation>
    </message>
</context>
<context>
    <name>sinew::EncodingDialog</name>
    <message>
        <source>Text Encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>Encodings in which the names are not valid are greyed out.</source>
        <translation>名称在其中无效的编码显示为灰色。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The names read</source>
        <translation>名称显示为</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊语</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来语</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰语</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南语</translation>
    </message>
    <message>
        <source>The names in %1 are not in UTF-8. Choose the line in which they read right.</source>
        <translation>%1 中的名称不是 UTF-8。请选择显示正确的那一行。</translation>
    </message>
</context>
<context>
    <name>sinew::EventRow</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The event&apos;s name</source>
        <translation>事件名称</translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation>重命名事件</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>删除事件</translation>
    </message>
    <message>
        <source>Drag an event or its end, double-click to rename it, and right-click for its length and value.</source>
        <translation>可拖动事件或其末端，双击可重命名，右击可设置长度和值。</translation>
    </message>
    <message>
        <source>The event&apos;s value</source>
        <translation>事件的值</translation>
    </message>
    <message>
        <source>Set Value</source>
        <translation>设置值</translation>
    </message>
    <message>
        <source>End at This Frame</source>
        <translation>在此帧结束</translation>
    </message>
</context>
<context>
    <name>sinew::ExportCommands</name>
    <message>
        <source>Open or build something first.</source>
        <translation>请先打开或创建内容。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>导出为…</translation>
    </message>
    <message>
        <source>Export Pose…</source>
        <translation>导出姿势…</translation>
    </message>
    <message>
        <source>Writes the meshes as they are posed now to an OBJ file.</source>
        <translation>将网格按当前姿势写入 OBJ 文件。</translation>
    </message>
    <message>
        <source>Playblast…</source>
        <translation>播放预览…</translation>
    </message>
    <message>
        <source>Draws the clip as numbered PNG files, for review.</source>
        <translation>将片段渲染为 PNG 序列，以供审阅。</translation>
    </message>
    <message>
        <source>FBX (*.fbx)</source>
        <translation>FBX (*.fbx)</translation>
    </message>
    <message>
        <source>Motion capture (*.bvh)</source>
        <translation>动作捕捉 (*.bvh)</translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation>二进制 glTF (*.glb)</translation>
    </message>
    <message>
        <source>Text glTF (*.gltf)</source>
        <translation>文本 glTF (*.gltf)</translation>
    </message>
    <message>
        <source>Export Pose</source>
        <translation>导出姿势</translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation>Wavefront OBJ (*.obj)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Exported %L1 files to %2.</source>
        <translation>已将 %L1 个文件导出到 %2。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Writes every export set, with the choices in the Export workspace. The first time, it asks for the file.</source>
        <translation>按导出工作区中的选项写入所有导出集。首次会询问文件。</translation>
    </message>
    <message>
        <source>Exports the current set to another file or in another format.</source>
        <translation>将当前导出集导出为其他文件或格式。</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>导出“%1”</translation>
    </message>
    <message>
        <source>Exporting %L1 sets</source>
        <translation>正在导出 %L1 个导出集</translation>
    </message>
    <message>
        <source>Exported %L1 sets.</source>
        <translation>已导出 %L1 个导出集。</translation>
    </message>
    <message>
        <source>VRM avatar (*.vrm)</source>
        <translation>VRM 虚拟形象 (*.vrm)</translation>
    </message>
    <message>
        <source>VRM animation (*.vrma)</source>
        <translation>VRM 动画 (*.vrma)</translation>
    </message>
</context>
<context>
    <name>sinew::ExportPanel</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>按尺寸</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The ticked clips are exported.</source>
        <translation>将导出勾选的片段。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>There are no clips yet; the model and its skeleton are exported alone.</source>
        <translation>还没有片段，将仅导出模型及其骨架。</translation>
    </message>
    <message>
        <source>The unkeyed pose is not exported.</source>
        <translation>未设关键帧的姿势不会导出。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Applies what the engine needs: its format, influences, kind of keys, root and names.</source>
        <translation>应用引擎所需的设置：格式、影响数、关键帧类型、根和名称。</translation>
    </message>
    <message>
        <source>What becomes of the travel over the ground: it stays, goes to a root bone for the engine to apply, or is removed so that clips play on the spot.</source>
        <translation>如何处理地面上的位移：保持原样、转到根骨骼上由引擎应用，或将其移除以使片段原地播放。</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Rename a humanoid for the engine</source>
        <translation>按引擎规范重命名人形骨架</translation>
    </message>
    <message>
        <source>Bake frames</source>
        <translation>逐帧烘焙</translation>
    </message>
    <message>
        <source>A file each</source>
        <translation>每片段一文件</translation>
    </message>
    <message>
        <source>Writes one file for each clip, named after it.</source>
        <translation>为每个片段写入一个文件，并以片段命名。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>导出到 %1</translation>
    </message>
    <message>
        <source>The model and its skeleton are exported alone.</source>
        <translation>将仅导出模型及其骨架。</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>请先打开或创建内容。</translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation>已可用于 %1。</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>检查（%L1）</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Checking for the engine</source>
        <translation>正在针对引擎进行检查</translation>
    </message>
    <message>
        <source>The ticked meshes are exported.</source>
        <translation>将导出勾选的网格。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The character to export, with its own part of every clip</source>
        <translation>要导出的角色，包含它在每个片段中的部分</translation>
    </message>
    <message>
        <source>All characters</source>
        <translation>所有角色</translation>
    </message>
    <message>
        <source>How far the skin may stray in the engine, in millimetres. Empty is 0.1 mm for a 2 m character, or 2 mm in an engine that samples its clips.</source>
        <translation>蒙皮在引擎中允许的偏差（毫米）。留空时，2 米高的角色为 0.1 毫米；对片段采样的引擎为 2 毫米。</translation>
    </message>
    <message>
        <source>Writes a linear key on every frame, in frames a second. Empty fits the curves, or finds the lowest rate, to the tolerance.</source>
        <translation>按此帧率（帧/秒）逐帧写入线性关键帧。留空则按容差拟合曲线或选用最低帧率。</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>Gives the joints the names that the engine&apos;s retargeting looks for, in the file only. For Unreal it also adds the mannequin&apos;s other joints.</source>
        <translation>将关节改为引擎重定向所需的名称，仅影响导出的文件。对于 Unreal，还会添加人体模型的其余关节。</translation>
    </message>
    <message>
        <source>Turns the joints&apos; axes as the mannequin&apos;s are, in the file only. Nothing moves.</source>
        <translation>将关节的轴向改为与人体模型一致，仅影响导出的文件，不会移动任何内容。</translation>
    </message>
    <message>
        <source>With the mannequin&apos;s axes</source>
        <translation>使用人体模型的轴向</translation>
    </message>
    <message>
        <source>Sets up Godot&apos;s bone map or Unity&apos;s avatar, so that other humanoids can play the clips.</source>
        <translation>设置 Godot 的骨骼映射或 Unity 的 Avatar，使其他人形角色也能播放这些片段。</translation>
    </message>
    <message>
        <source>Import as a humanoid</source>
        <translation>作为人形导入</translation>
    </message>
    <message>
        <source>Writes what the engine&apos;s importer needs to play the file as it plays here, with its loops, events and root motion.</source>
        <translation>写入引擎导入器所需的设置，使文件连同循环、事件和根运动都与此处播放一致。</translation>
    </message>
    <message>
        <source>Write import settings</source>
        <translation>写入导入设置</translation>
    </message>
    <message>
        <source>What becomes of this clip&apos;s way over the floor. The default is the choice above.</source>
        <translation>如何处理此片段沿地面的位移。默认采用上方的选项。</translation>
    </message>
    <message>
        <source>What becomes of its rise, as in a jump or a climb. By default it stays as it is.</source>
        <translation>如何处理跳跃或攀爬等升降。默认保持原样。</translation>
    </message>
    <message>
        <source>What becomes of its turn about the vertical. The default is the choice above.</source>
        <translation>如何处理绕竖直轴的转向。默认采用上方的选项。</translation>
    </message>
    <message>
        <source>Root motion of “%1”</source>
        <translation>“%1”的根运动</translation>
    </message>
    <message>
        <source>Motion alone</source>
        <translation>仅动作</translation>
    </message>
    <message>
        <source>Writes the model once, and only the skeleton and the motion into each clip&apos;s file.</source>
        <translation>模型只写入一次，每个片段的文件仅包含骨架和动作。</translation>
    </message>
    <message>
        <source>Root motion of %L1 clips</source>
        <translation>%L1 个片段的根运动</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Exports the clip as its difference from a pose, for the engine to add to other motion. Another clip stands for its first frame.</source>
        <translation>将片段导出为相对某姿势的差值，供引擎叠加到其他动作上。选择其他片段时取其第一帧。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>To its first frame</source>
        <translation>相对其第一帧</translation>
    </message>
    <message>
        <source>To this frame</source>
        <translation>相对此帧</translation>
    </message>
    <message>
        <source>To frame %L1</source>
        <translation>相对第 %L1 帧</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>搜索片段</translation>
    </message>
    <message>
        <source>Ticks every clip that is listed.</source>
        <translation>勾选列出的所有片段。</translation>
    </message>
    <message>
        <source>Unticks every clip that is listed.</source>
        <translation>取消勾选列出的所有片段。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Avatar Terms…</source>
        <translation>虚拟形象条款…</translation>
    </message>
    <message>
        <source>Add Levels of Detail…</source>
        <translation>添加细节级别…</translation>
    </message>
    <message>
        <source>Use as Level of Detail…</source>
        <translation>用作细节级别…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级别</translation>
    </message>
</context>
<context>
    <name>sinew::ExportSetBar</name>
    <message>
        <source>The export set that is shown. Type here to rename it. Export writes all of them.</source>
        <translation>当前显示的导出集。在此输入可重命名。导出时会写入所有导出集。</translation>
    </message>
    <message>
        <source>The export set&apos;s name</source>
        <translation>导出集的名称</translation>
    </message>
    <message>
        <source>Delete this export set. A project keeps at least one.</source>
        <translation>删除此导出集。项目至少保留一个。</translation>
    </message>
    <message>
        <source>Add an export set: another file, with choices of its own</source>
        <translation>添加导出集：另一个拥有独立选项的文件</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>导出集</translation>
    </message>
</context>
<context>
    <name>sinew::FaceBoard</name>
    <message>
        <source>Face</source>
        <translation>面部</translation>
    </message>
    <message>
        <source>Drag a handle. Shift moves both sides, and a double-click lets go of it. Page Up and Page Down choose one, and the arrows move it.</source>
        <translation>拖动手柄。按住 Shift 同时移动两侧，双击复位。Page Up 和 Page Down 选择手柄，方向键移动它。</translation>
    </message>
    <message>
        <source>Shapes that are named as ARKit&apos;s, such as eyeBlinkLeft, or as visemes get their handles here.</source>
        <translation>按 ARKit（如 eyeBlinkLeft）或视素命名的形状会在此显示手柄。</translation>
    </message>
</context>
<context>
    <name>sinew::FieldForm</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source> kg</source>
        <translation> kg</translation>
    </message>
    <message>
        <source>%1, in frames</source>
        <translation>%1（帧）</translation>
    </message>
</context>
<context>
    <name>sinew::FileCommands</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>请先搭建骨架。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Starts an empty project.</source>
        <translation>新建一个空项目。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Opens a project or a model.</source>
        <translation>打开项目或模型。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation>导入片段…</translation>
    </message>
    <message>
        <source>Adds a file&apos;s clips to the joints of the same names.</source>
        <translation>将文件中的片段添加到同名关节。</translation>
    </message>
    <message>
        <source>Import Clips</source>
        <translation>导入片段</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saves the project, keeping the previous version as a backup.</source>
        <translation>保存项目，并将上一版本留作备份。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Saves the project under another name.</source>
        <translation>以其他名称保存项目。</translation>
    </message>
    <message>
        <source>Recover Unsaved Work…</source>
        <translation>恢复未保存的工作…</translation>
    </message>
    <message>
        <source>Looks for work that was left when the editor last ended unexpectedly.</source>
        <translation>查找编辑器上次意外退出时留下的工作。</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved.</source>
        <translation>Sinew 在保存“%1”之前已退出。</translation>
    </message>
    <message>
        <source>The work was kept as it was at %1.</source>
        <translation>已保留截至 %1 的工作内容。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Projects and models (%1)</source>
        <translation>项目和模型 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another editor or program.</source>
        <translation>“%1”已被其他编辑器或程序更改。</translation>
    </message>
    <message>
        <source>Saving over it replaces those changes with yours.</source>
        <translation>覆盖保存会用您的更改替换这些更改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation>Sinew 项目 (*.sinew)</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>打开最近的文件</translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation>清除列表</translation>
    </message>
    <message>
        <source>Adds another character to this project, or clips and clothes for one that is there.</source>
        <translation>向项目添加另一个角色，或为现有角色添加片段和服装。</translation>
    </message>
</context>
<context>
    <name>sinew::FindingsPanel</name>
    <message>
        <source>Check Deformation</source>
        <translation>检查变形</translation>
    </message>
    <message>
        <source>Bends every joint and lists where the skin tears, strays, stretches or collapses.</source>
        <translation>弯曲每个关节，并列出蒙皮撕裂、权重游离、拉伸或塌陷的位置。</translation>
    </message>
    <message>
        <source>Changes the weights around the chosen place, and checks again.</source>
        <translation>调整所选位置周围的权重，然后重新检查。</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Bends every joint, and lists the worst places.</source>
        <translation>弯曲每个关节，并列出问题最严重的位置。</translation>
    </message>
    <message>
        <source>Checking deformation</source>
        <translation>正在检查变形</translation>
    </message>
    <message>
        <source>No flaws were found.</source>
        <translation>未发现缺陷。</translation>
    </message>
    <message>
        <source>Worst first. Click one to see it.</source>
        <translation>最严重的排在最前，单击即可查看。</translation>
    </message>
    <message>
        <source>Slight</source>
        <translation>轻微</translation>
    </message>
    <message>
        <source>Noticeable</source>
        <translation>明显</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>sinew::GeneratePanel</name>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Makes a new clip from the library that does what the Generate page asks.</source>
        <translation>按“生成”页的要求，用动作库生成新片段。</translation>
    </message>
    <message>
        <source>Clips in the library: %L1, and their mirror images</source>
        <translation>动作库中的片段：%L1 个，另含其镜像</translation>
    </message>
    <message>
        <source>Clips in the library: %L1</source>
        <translation>动作库中的片段：%L1 个</translation>
    </message>
    <message>
        <source>Import takes of walking, running and turning to make new motion from.</source>
        <translation>请导入行走、奔跑和转向的动捕素材，用于生成新动作。</translation>
    </message>
    <message>
        <source>Choose the clips to make new motion from.</source>
        <translation>请选择用于生成新动作的片段。</translation>
    </message>
    <message>
        <source>What the new clip does</source>
        <translation>新片段要完成的动作</translation>
    </message>
    <message>
        <source>Follow the path</source>
        <translation>沿路径行进</translation>
    </message>
    <message>
        <source>Visit its points</source>
        <translation>途经各路径点</translation>
    </message>
    <message>
        <source>Pass through poses</source>
        <translation>依次经过姿势</translation>
    </message>
    <message>
        <source>Reach poses on time</source>
        <translation>按时到达姿势</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>A smooth curve through the points, instead of straight lines.</source>
        <translation>用平滑曲线而非直线连接各点。</translation>
    </message>
    <message>
        <source>The speed along the path, in metres a second</source>
        <translation>沿路径行进的速度，单位为米/秒</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Matching may jump to any frame, as a game would. The graph keeps to its transitions.</source>
        <translation>运动匹配可像游戏中那样跳到任意帧，运动图则只使用其中的过渡。</translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation>运动匹配</translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation>运动图</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>前瞻</translation>
    </message>
    <message>
        <source>How far ahead each choice is tried out, in seconds. 0 is plain motion matching.</source>
        <translation>每次选择向前试算的时长，单位为秒。0 表示普通的运动匹配。</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>How near to a point counts as visiting it, in metres</source>
        <translation>距某点多近即算作到达，单位为米</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>到达半径</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>辅助转向</translation>
    </message>
    <message>
        <source>How fast the character may be turned beyond what the takes do, in degrees a second. 0 shows what the takes can do alone.</source>
        <translation>在素材之外可为角色追加的转向速率，单位为度/秒。设为 0 可查看仅靠素材能达到的效果。</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Matching weights</source>
        <translation>匹配权重</translation>
    </message>
    <message>
        <source>%1: how much they count in a match. The future makes for control, and the rest for smoothness.</source>
        <translation>%1：在匹配中所占的分量。未来特征决定操控性，其余特征决定流畅度。</translation>
    </message>
    <message>
        <source>Foot positions</source>
        <translation>脚部位置</translation>
    </message>
    <message>
        <source>Foot velocities</source>
        <translation>脚部速度</translation>
    </message>
    <message>
        <source>Hip velocities</source>
        <translation>髋部速度</translation>
    </message>
    <message>
        <source>Future positions</source>
        <translation>未来位置</translation>
    </message>
    <message>
        <source>Future headings</source>
        <translation>未来朝向</translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>请先为动作库选择片段。</translation>
    </message>
    <message>
        <source>Draw a path on the floor first.</source>
        <translation>请先在地面上绘制路径。</translation>
    </message>
    <message>
        <source>Add at least two poses first.</source>
        <translation>请先添加至少两个姿势。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>As the takes</source>
        <translation>与素材相同</translation>
    </message>
</context>
<context>
    <name>sinew::GestureSlider</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>sinew::GizmoTool</name>
    <message>
        <source>Shift+right-click: place the pivot · Drag a handle · Ctrl: steps</source>
        <translation>Shift+右击：放置轴心 · 拖动手柄 · Ctrl：步进</translation>
    </message>
    <message>
        <source>Drag a handle · Ctrl: steps · Click: select · %1, %2, %3: move, rotate, scale</source>
        <translation>拖动手柄 · Ctrl：步进 · 单击：选择 · %1、%2、%3：移动、旋转、缩放</translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation>操纵器的坐标系</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>Each joint</source>
        <translation>各自关节</translation>
    </message>
    <message>
        <source>Selection&apos;s centre</source>
        <translation>所选项中心</translation>
    </message>
    <message>
        <source>Placed point</source>
        <translation>指定点</translation>
    </message>
    <message>
        <source>Where a joint lands when it is moved freely</source>
        <translation>自由移动时关节的落点</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>Move by grid squares, turn by 15° and scale by tenths. Ctrl does the opposite.</source>
        <translation>以一格栅格为步长移动，以 15° 为步长旋转，以 0.1 为步长缩放。按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>With children</source>
        <translation>连同子级</translation>
    </message>
    <message>
        <source>Whether a joint takes the joints under it along</source>
        <translation>关节是否带动其下级关节</translation>
    </message>
    <message>
        <source>Drag: move the tip · Esc: cancel</source>
        <translation>拖动：移动末端 · Esc：取消</translation>
    </message>
    <message>
        <source>The pivot. Shift+right-click places the point, and makes it the pivot until you select something else.</source>
        <translation>轴心。Shift+右键放置一个点，在改变选择之前以它为轴心。</translation>
    </message>
</context>
<context>
    <name>sinew::GraphView</name>
    <message>
        <source>Motion graph</source>
        <translation>运动图</translation>
    </message>
    <message>
        <source>The takes run clockwise round the ring, red where they are dead ends. Click a take to see its closest transitions, and a transition to preview or forbid it.</source>
        <translation>素材沿圆环顺时针排列，红色部分为死路。单击素材可查看其最接近的过渡，单击过渡可预览或禁用。</translation>
    </message>
</context>
<context>
    <name>sinew::HistoryPanel</name>
    <message>
        <source>Undo steps</source>
        <translation>撤销步骤</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it.</source>
        <translation>单击某一步即可后退或前进到该步。</translation>
    </message>
    <message>
        <source>Uses %1. Past %2 the oldest steps are dropped.</source>
        <translation>已占用 %1。超过 %2 后将丢弃最早的步骤。</translation>
    </message>
</context>
<context>
    <name>sinew::ImportDialog</name>
    <message>
        <source>Size and Axes</source>
        <translation>尺寸和坐标轴</translation>
    </message>
    <message>
        <source>%1 does not say how large it is or which way is up. This is a guess: check that it stands upright and faces you.</source>
        <translation>%1 未指明尺寸和向上方向。以下为推测结果，请确认模型直立且面向您。</translation>
    </message>
    <message>
        <source>The size of one of the file&apos;s units, in metres</source>
        <translation>文件中一个单位的长度，以米计</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The unit that the file was made in</source>
        <translation>制作该文件时使用的单位</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up</source>
        <translation>文件中朝上的轴</translation>
    </message>
    <message>
        <source>The file&apos;s axis that the character looks along</source>
        <translation>文件中角色面朝的轴</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>单位长度</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>Left-handed files are mirrored as they come in.</source>
        <translation>左手系文件在导入时会被镜像。</translation>
    </message>
    <message>
        <source>Right-handed</source>
        <translation>右手系</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左手系</translation>
    </message>
    <message>
        <source>Height: %1 m
Width: %2 m · Depth: %3 m</source>
        <translation>高度：%1 m
宽度：%2 m · 深度：%3 m</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>How tall it is, in metres. The unit follows.</source>
        <translation>它的高度，以米为单位。单位随之调整。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>sinew::ImprovePanel</name>
    <message>
        <source>Improve Skin</source>
        <translation>改善蒙皮</translation>
    </message>
    <message>
        <source>Remove Improvement</source>
        <translation>移除改善</translation>
    </message>
    <message>
        <source>The skin has not been improved.</source>
        <translation>蒙皮尚未改善。</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>请先绑定网格。</translation>
    </message>
</context>
<context>
    <name>sinew::InfluenceList</name>
    <message>
        <source>Joints to paint</source>
        <translation>要绘制的关节</translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation>绘制和绑定都不会改变已锁定关节的权重。</translation>
    </message>
</context>
<context>
    <name>sinew::Inspector</name>
    <message>
        <source>Select a joint or a mesh to see and change its values.</source>
        <translation>选择关节或网格以查看和更改其数值。</translation>
    </message>
    <message>
        <source>The node&apos;s name (%1)</source>
        <translation>节点名称（%1）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The least turn from rest, in degrees</source>
        <translation>相对静止姿势的最小旋转角，单位为度</translation>
    </message>
    <message>
        <source>The most turn from rest, in degrees</source>
        <translation>相对静止姿势的最大旋转角，单位为度</translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation>接受蒙皮权重</translation>
    </message>
    <message>
        <source>Turn off for roots, tips and helpers. Any weight that it has goes to its parent.</source>
        <translation>根关节、末端关节和辅助关节可关闭此项。其已有的权重将转给父级。</translation>
    </message>
    <message>
        <source>Limit rotation</source>
        <translation>限制旋转</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The link is the fixed place on the parent, the joint is what the pose adds, and the world is all of them multiplied.</source>
        <translation>连接矩阵是在父级上的固定位置，关节矩阵是姿势附加的变换，世界矩阵是所有这些矩阵的乘积。</translation>
    </message>
    <message>
        <source>Show a matrix…</source>
        <translation>显示矩阵…</translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation>连接矩阵</translation>
    </message>
    <message>
        <source>Joint matrix</source>
        <translation>关节矩阵</translation>
    </message>
    <message>
        <source>World matrix</source>
        <translation>世界矩阵</translation>
    </message>
    <message>
        <source>Rest transform</source>
        <translation>静止变换</translation>
    </message>
    <message>
        <source>Pose (not keyed)</source>
        <translation>姿势（未设关键帧）</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Triangles: %L2</source>
        <translation>顶点：%L1 · 三角形：%L2</translation>
    </message>
    <message>
        <source>Joints that it follows: %L1</source>
        <translation>跟随的关节：%L1 个</translation>
    </message>
    <message>
        <source>No skin: it follows its parent rigidly</source>
        <translation>无蒙皮：刚性跟随父级</translation>
    </message>
    <message>
        <source>Holds posing by hand and IK within a range of angles.</source>
        <translation>将手动摆姿势和 IK 限制在角度范围内。</translation>
    </message>
    <message>
        <source>The field of view from the bottom of the frame to its top, in degrees</source>
        <translation>从画面底部到顶部的视野角度</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>The frame&apos;s width over its height: 1.78 for 16:9. Empty takes the window&apos;s.</source>
        <translation>画面的宽高比：16:9 为 1.78。留空则取窗口的比例。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>画幅</translation>
    </message>
    <message>
        <source>What is nearer than this is cut away, in metres</source>
        <translation>比此更近的部分会被裁掉，单位为米</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>近裁剪</translation>
    </message>
</context>
<context>
    <name>sinew::Jobs</name>
    <message>
        <source>Wait for “%1” to finish, or cancel it.</source>
        <translation>请等待“%1”完成，或将其取消。</translation>
    </message>
</context>
<context>
    <name>sinew::JointMapView</name>
    <message>
        <source>The take&apos;s skeleton and the character&apos;s</source>
        <translation>素材的骨架和角色的骨架</translation>
    </message>
    <message>
        <source>Click a joint of the character, then the take&apos;s joint that should drive it. Drag to turn both.</source>
        <translation>先单击角色的关节，再单击要驱动它的素材关节。拖动可同时旋转两者。</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
</context>
<context>
    <name>sinew::JointTool</name>
    <message>
        <source>Click: next joint · Click a joint: branch from it · Ctrl+click a bone: insert · Right-click or Esc: end the chain</source>
        <translation>单击：下一个关节 · 单击关节：由此分支 · Ctrl+单击骨骼：插入 · 右击或 Esc：结束关节链</translation>
    </message>
    <message>
        <source>Click: start a chain · Click a joint: branch from it · Ctrl+click a bone: insert</source>
        <translation>单击：开始关节链 · 单击关节：由此分支 · Ctrl+单击骨骼：插入</translation>
    </message>
    <message>
        <source>Place at</source>
        <translation>放置于</translation>
    </message>
    <message>
        <source>Where a new joint lands</source>
        <translation>新关节的落点</translation>
    </message>
</context>
<context>
    <name>sinew::KeyContext</name>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>请先切换到“动画”工作区。</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>请先选择或添加片段。</translation>
    </message>
    <message>
        <source>Select keys in the dope sheet or the curves first.</source>
        <translation>请先在摄影表或曲线中选择关键帧。</translation>
    </message>
    <message>
        <source>%1 in the dope sheet or the curves.</source>
        <translation>在摄影表或曲线中按 %1。</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation>复制关键帧</translation>
    </message>
    <message>
        <source>Cut Keys</source>
        <translation>剪切关键帧</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>粘贴关键帧</translation>
    </message>
    <message>
        <source>From the current frame on. %1</source>
        <translation>从当前帧开始粘贴。%1</translation>
    </message>
    <message>
        <source>Paste Keys Mirrored</source>
        <translation>镜像粘贴关键帧</translation>
    </message>
    <message>
        <source>Onto the other side. %1</source>
        <translation>粘贴到另一侧。%1</translation>
    </message>
    <message>
        <source>Paste Keys onto Selection</source>
        <translation>粘贴关键帧到所选项</translation>
    </message>
    <message>
        <source>Gives one node&apos;s copied keys to each selected node.</source>
        <translation>将从一个节点复制的关键帧粘贴到每个所选节点。</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>请先选择对象。</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation>吸附关键帧到整帧</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>反转关键帧</translation>
    </message>
    <message>
        <source>Makes the selected keys play backwards.</source>
        <translation>使所选关键帧倒放。</translation>
    </message>
    <message>
        <source>%1 Tangents</source>
        <translation>%1切线</translation>
    </message>
    <message>
        <source>For the selected keys.</source>
        <translation>作用于所选关键帧。</translation>
    </message>
    <message>
        <source>For the selection, or with none for every node.</source>
        <translation>作用于所选项；未选择时作用于所有节点。</translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation>欧拉过滤器</translation>
    </message>
    <message>
        <source>Rotation as Euler Curves</source>
        <translation>旋转使用欧拉曲线</translation>
    </message>
    <message>
        <source>They play the same, and have tangents.</source>
        <translation>播放效果不变，且带有切线。</translation>
    </message>
    <message>
        <source>Rotation by Slerp</source>
        <translation>旋转使用球面插值</translation>
    </message>
    <message>
        <source>Turns from key to key on the shortest path.</source>
        <translation>在关键帧之间沿最短路径旋转。</translation>
    </message>
    <message>
        <source>List Only the Selection</source>
        <translation>仅列出所选项</translation>
    </message>
    <message>
        <source>In the dope sheet and the key table.</source>
        <translation>适用于摄影表和关键帧表。</translation>
    </message>
    <message>
        <source>Drag Keys by Whole Frames</source>
        <translation>按整帧拖动关键帧</translation>
    </message>
    <message>
        <source>Ctrl does the opposite during a drag.</source>
        <translation>拖动时按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>Normalise Curves</source>
        <translation>归一化曲线</translation>
    </message>
    <message>
        <source>Shows each curve from -1 to 1, whatever its unit.</source>
        <translation>无论单位如何，都将每条曲线显示在 -1 到 1 之间。</translation>
    </message>
    <message>
        <source>Show Velocity</source>
        <translation>显示速度</translation>
    </message>
    <message>
        <source>Draws it dashed behind the curves.</source>
        <translation>在曲线后方以虚线绘制。</translation>
    </message>
    <message>
        <source>Show Acceleration</source>
        <translation>显示加速度</translation>
    </message>
    <message>
        <source>Draws it dotted behind the curves.</source>
        <translation>在曲线后方以点线绘制。</translation>
    </message>
</context>
<context>
    <name>sinew::KeyDrag</name>
    <message>
        <source>Time × %1</source>
        <translation>时间 × %1</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>帧数：%1</translation>
    </message>
    <message>
        <source>Value × %1</source>
        <translation>值 × %1</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>值：%1</translation>
    </message>
    <message>
        <source>X or Y holds it to time or value; type a number; Esc cancels</source>
        <translation>按 X 或 Y 限定为时间或值；可输入数字；按 Esc 取消</translation>
    </message>
    <message>
        <source>Type a number; Esc cancels</source>
        <translation>可输入数字；按 Esc 取消</translation>
    </message>
</context>
<context>
    <name>sinew::KeyEditor</name>
    <message>
        <source>Tangents</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>动画层：%1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Scale about This Frame</source>
        <translation>以此帧为中心缩放</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Insert Keys on This Frame</source>
        <translation>在此帧插入关键帧</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select up to This Frame</source>
        <translation>选择此帧及之前</translation>
    </message>
    <message>
        <source>Select from This Frame on</source>
        <translation>选择此帧及之后</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>框显所选</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>框显全部</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
</context>
<context>
    <name>sinew::KeyEditorTabs</name>
    <message>
        <source>Key editors</source>
        <translation>关键帧编辑器</translation>
    </message>
    <message>
        <source>Dope sheet</source>
        <translation>摄影表</translation>
    </message>
    <message>
        <source>When each joint has keys. Drag keys to retime them, and the ends of the bar under them to scale.
The wheel zooms, and over the names it scrolls. Right-click for more.</source>
        <translation>显示各关节的关键帧时间。拖动关键帧可调整时间，拖动其下方横条的两端可缩放。
滚轮用于缩放视图，在名称上则用于滚动。右击可查看更多命令。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The selected joints&apos; curves. Drag keys and tangent handles; Ctrl breaks a tangent.
A double-click adds a key, and Ctrl+wheel zooms the values. Right-click for more.</source>
        <translation>所选关节的曲线。可拖动关键帧和切线手柄；按住 Ctrl 可断开切线。
双击可添加关键帧，Ctrl+滚轮可缩放值轴。右击可查看更多命令。</translation>
    </message>
    <message>
        <source>Key table</source>
        <translation>关键帧表</translation>
    </message>
    <message>
        <source>Every key as a number, to type in or to copy to a spreadsheet.</source>
        <translation>以数字显示每个关键帧，可直接输入或复制到电子表格。</translation>
    </message>
    <message>
        <source>Key Sliders</source>
        <translation>关键帧滑块</translation>
    </message>
    <message>
        <source>Shows the sliders for the selected keys, the buffer curves and the tangents of new keys.</source>
        <translation>显示所选关键帧的滑块、缓冲曲线和新关键帧的切线。</translation>
    </message>
</context>
<context>
    <name>sinew::KeyFields</name>
    <message>
        <source>The selected keys&apos; tangents</source>
        <translation>所选关键帧的切线</translation>
    </message>
    <message>
        <source>Shapes the spans between the selected keys, or the one after a lone key</source>
        <translation>调整所选关键帧之间的曲线段；仅选一个关键帧时调整其后的一段</translation>
    </message>
    <message>
        <source>How the rotation gets from key to key</source>
        <translation>旋转在关键帧之间的插值方式</translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation>欧拉曲线</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>球面插值</translation>
    </message>
    <message>
        <source>Select keys</source>
        <translation>请选择关键帧</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>Cubic quaternions</source>
        <translation>三次四元数</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>外插</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>The frame of the first selected key. The others move with it.</source>
        <translation>第一个所选关键帧所在的帧。其余关键帧会随之移动。</translation>
    </message>
    <message>
        <source>The selected keys&apos; value, in degrees for a rotation and metres for an offset</source>
        <translation>所选关键帧的值，旋转以度为单位，偏移以米为单位</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The slope into the selected keys, in their unit per second</source>
        <translation>所选关键帧的入斜率，按其单位每秒计</translation>
    </message>
    <message>
        <source>The slope out of the selected keys, in their unit per second</source>
        <translation>所选关键帧的出斜率，按其单位每秒计</translation>
    </message>
    <message>
        <source>In</source>
        <translation>入</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>累进</translation>
    </message>
    <message>
        <source>Onward cycles from where the last cycle ended.</source>
        <translation>“累进”会从上一周期结束处继续循环。</translation>
    </message>
    <message>
        <source>What the curves do before their first key. %1</source>
        <translation>曲线在第一个关键帧之前的行为。%1</translation>
    </message>
    <message>
        <source>What the curves do after their last key. %1</source>
        <translation>曲线在最后一个关键帧之后的行为。%1</translation>
    </message>
</context>
<context>
    <name>sinew::KeySliders</name>
    <message>
        <source>The tangents that keys get when they are set. “Like the others” steps in a clip that is stepped.</source>
        <translation>设置关键帧时得到的切线。“与其他相同”在阶跃片段中即为阶跃。</translation>
    </message>
    <message>
        <source>Pull, push</source>
        <translation>拉近、推远</translation>
    </message>
    <message>
        <source>Left pulls the selected keys to the line between their neighbours, and right pushes them away.</source>
        <translation>向左把所选关键帧拉向相邻关键帧的连线，向右则推开。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Right smooths the selected keys, and left roughens them.</source>
        <translation>向右平滑所选关键帧，向左使其粗糙。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Takes the selected keys to the key before them, or to the one after.</source>
        <translation>使所选关键帧靠向前一个或后一个关键帧。</translation>
    </message>
    <message>
        <source>Makes each joint&apos;s selected keys lag behind those of the one above it, by up to four frames.</source>
        <translation>使每个关节的所选关键帧落后于其上级，最多四帧。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>请先选择或添加片段。</translation>
    </message>
    <message>
        <source>Keep some curves first.</source>
        <translation>请先保留一些曲线。</translation>
    </message>
    <message>
        <source>Keep Curves</source>
        <translation>保留曲线</translation>
    </message>
    <message>
        <source>Keeps the selection&apos;s curves, or all, as grey buffer curves to compare with.</source>
        <translation>把所选对象或全部的曲线保留为灰色缓冲曲线，以便比较。</translation>
    </message>
    <message>
        <source>Swap Curves</source>
        <translation>交换曲线</translation>
    </message>
    <message>
        <source>Swaps the selection&apos;s curves, or all, with those that were kept.</source>
        <translation>把所选对象或全部的曲线与保留的曲线交换。</translation>
    </message>
    <message>
        <source>Forget Buffer Curves</source>
        <translation>丢弃缓冲曲线</translation>
    </message>
    <message>
        <source>Drops the curves that were kept.</source>
        <translation>丢弃保留的曲线。</translation>
    </message>
</context>
<context>
    <name>sinew::KeyTable</name>
    <message>
        <source>Key table</source>
        <translation>关键帧表</translation>
    </message>
    <message>
        <source>Frames. Click one to go there.</source>
        <translation>帧号。单击即可跳转。</translation>
    </message>
    <message>
        <source>Add This Frame</source>
        <translation>添加此帧</translation>
    </message>
    <message>
        <source>Adds a column for the current frame, to type keys in.</source>
        <translation>为当前帧添加一列，以便输入关键帧。</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>With its names and frames, for a spreadsheet. Ctrl+C copies the selected cells.</source>
        <translation>连同名称和帧号一起复制，供电子表格使用。Ctrl+C 可复制所选单元格。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>A table with names and frames, or bare numbers from the current cell on (Ctrl+V)</source>
        <translation>粘贴带名称和帧号的表格，或从当前单元格起粘贴纯数字（Ctrl+V）</translation>
    </message>
    <message>
        <source>Type in a cell to set a key, and clear it to remove one. Rotations are in degrees, and offsets in metres.</source>
        <translation>在单元格中输入即可设置关键帧，清空即可移除。旋转以度为单位，偏移以米为单位。</translation>
    </message>
    <message>
        <source>Select a joint to type its keys here.</source>
        <translation>选择关节后可在此输入其关键帧。</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>请先选择或添加片段。</translation>
    </message>
</context>
<context>
    <name>sinew::KeyTableModel</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
</context>
<context>
    <name>sinew::LayerPanel</name>
    <message>
        <source>A layer corrects a clip without touching its keys. Press +, then pose: one key changes the whole clip, and more keys fade the change in and out.</source>
        <translation>动画层可修正片段而不改动其关键帧。单击 + 后摆姿势：一个关键帧会影响整个片段，多个关键帧可使改动淡入淡出。</translation>
    </message>
    <message>
        <source>How much of the layer plays</source>
        <translation>此层的生效程度</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>动画层</translation>
    </message>
    <message>
        <source>Additive keys change what is under them; overriding keys replace it.</source>
        <translation>叠加关键帧会在下层的基础上修改，覆盖关键帧则取代下层。</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The clip&apos;s own keys</source>
        <translation>片段自身的关键帧</translation>
    </message>
    <message>
        <source>Untick to mute. Double-click to rename.</source>
        <translation>取消勾选可停用，双击可重命名。</translation>
    </message>
    <message>
        <source>It acts on every node.</source>
        <translation>作用于所有节点。</translation>
    </message>
    <message>
        <source>Nodes that it acts on: %L1</source>
        <translation>作用的节点：%L1 个</translation>
    </message>
    <message>
        <source>Clips that it serves: %L1</source>
        <translation>使用它的片段：%L1</translation>
    </message>
</context>
<context>
    <name>sinew::LevelsPage</name>
    <message>
        <source>Delete Level</source>
        <translation>删除级别</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>细节级别</translation>
    </message>
    <message>
        <source>The error is the mean distance from the full level, in motion.</source>
        <translation>误差是运动中与完整级别的平均距离。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>The share of the full level&apos;s triangles to keep. Seams may hold more.</source>
        <translation>保留完整级别三角形的比例。接缝可能会保留更多。</translation>
    </message>
    <message>
        <source>The share of the joints that keep their weights. Those that move the skin least go first.</source>
        <translation>保留权重的关节比例。对蒙皮影响最小的先被去除。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>The most joints for one vertex. Empty keeps them all.</source>
        <translation>每个顶点的最多关节数。留空则全部保留。</translation>
    </message>
    <message>
        <source>Influences</source>
        <translation>影响数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>It takes over once the character is less than this share of the screen&apos;s height.</source>
        <translation>角色小于屏幕高度的此比例时切换到该级别。</translation>
    </message>
    <message>
        <source>Shown below</source>
        <translation>显示阈值</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>Far away, an engine can draw a character with fewer triangles. Have lower levels made, or select meshes of your own.</source>
        <translation>在远处，引擎可以用更少的三角形绘制角色。请生成较低级别，或选择您自己的网格。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Choose a level to see it.</source>
        <translation>选择一个级别以查看。</translation>
    </message>
</context>
<context>
    <name>sinew::LibraryCache</name>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>请先为动作库选择片段。</translation>
    </message>
    <message>
        <source>Reading the takes…</source>
        <translation>正在读取素材…</translation>
    </message>
    <message>
        <source>Reading the takes</source>
        <translation>正在读取素材</translation>
    </message>
</context>
<context>
    <name>sinew::LibraryWindow</name>
    <message>
        <source>Motion Library</source>
        <translation>动作库</translation>
    </message>
    <message>
        <source>Clips of the library</source>
        <translation>动作库中的片段</translation>
    </message>
    <message>
        <source>Tick the clips to make new motion from.</source>
        <translation>勾选用于生成新动作的片段。</translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation>添加镜像副本</translation>
    </message>
    <message>
        <source>Each left turn also gives a right turn, and so on.</source>
        <translation>每个左转动作都会同时提供一个右转动作，依此类推。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Progress of reading the takes</source>
        <translation>素材读取进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stops reading the takes.</source>
        <translation>停止读取素材。</translation>
    </message>
    <message>
        <source>Cancelled. Open the library again to read it.</source>
        <translation>已取消。重新打开动作库即可读取。</translation>
    </message>
    <message>
        <source>Transition threshold</source>
        <translation>过渡阈值</translation>
    </message>
    <message>
        <source>How far apart the joints of two frames may be for a transition, as a share of the leg&apos;s length. Lower is smoother; higher leaves fewer dead ends.</source>
        <translation>两帧之间可建立过渡的最大关节距离，以占腿长的比例表示。越低越流畅，越高则死路越少。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The take that transitions leave</source>
        <translation>过渡的来源素材</translation>
    </message>
    <message>
        <source>The take that transitions enter</source>
        <translation>过渡的目标素材</translation>
    </message>
    <message>
        <source>Views of the library</source>
        <translation>动作库视图</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖范围</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>运动图</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation>请先导入动捕素材。</translation>
    </message>
    <message>
        <source>%L1 s of motion, and %L2 s left out as glitched or too short</source>
        <translation>动作共 %L1 秒，另有 %L2 秒因跳变或过短而被排除</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>No transition closes a loop. Raise the threshold, or add takes.</source>
        <translation>没有可构成循环的过渡。请提高阈值或添加素材。</translation>
    </message>
    <message>
        <source>Transitions: %L1. Frames that are not dead ends: %L2 %.</source>
        <translation>过渡：%L1 个。非死路的帧：%L2%。</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>搜索片段</translation>
    </message>
    <message>
        <source>Ticks every clip that is listed.</source>
        <translation>勾选列出的所有片段。</translation>
    </message>
    <message>
        <source>Unticks every clip that is listed.</source>
        <translation>取消勾选列出的所有片段。</translation>
    </message>
</context>
<context>
    <name>sinew::LivePhysics</name>
    <message>
        <source>Physics is left out of the view until the next edit.</source>
        <translation>在下次编辑之前，视图中不显示物理效果。</translation>
    </message>
</context>
<context>
    <name>sinew::MainWindow</name>
    <message>
        <source>Search…</source>
        <translation>搜索…</translation>
    </message>
    <message>
        <source>Finds any action by its name.</source>
        <translation>按名称查找任意命令。</translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation>搜索（%1）</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation>消息（%L1）</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Start Screen</source>
        <translation>开始屏幕</translation>
    </message>
    <message>
        <source>Shows the samples and the recent files.</source>
        <translation>显示示例和最近的文件。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>键盘快捷键…</translation>
    </message>
    <message>
        <source>Lists every action&apos;s keys, and changes them.</source>
        <translation>列出并更改各命令的快捷键。</translation>
    </message>
    <message>
        <source>About Sinew</source>
        <translation>关于 Sinew</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations were made by a language model.</source>
        <translation>采用 MIT 许可证的自由软件。译文由语言模型生成。</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Puts the panels and the view&apos;s options back as they came.</source>
        <translation>将面板和视图选项恢复为初始状态。</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>The language, the size of the interface and navigation.</source>
        <translation>语言、界面大小和导航方式。</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>没有正在运行的任务。</translation>
    </message>
    <message>
        <source>Cancel Running Job</source>
        <translation>取消正在运行的任务</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧面板</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤销“%1”</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做“%1”</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>操作脚本</translation>
    </message>
    <message>
        <source>Open the Menus</source>
        <translation>打开菜单</translation>
    </message>
    <message>
        <source>Hide Panels</source>
        <translation>隐藏面板</translation>
    </message>
    <message>
        <source>Gives the character the whole window.</source>
        <translation>让角色占满整个窗口。</translation>
    </message>
</context>
<context>
    <name>sinew::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>骨架(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>场景(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>权重(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>动作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>sinew::MergeDialog</name>
    <message>
        <source>Another character</source>
        <translation>另一个角色</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Clips and clothes for</source>
        <translation>片段和服装，用于</translation>
    </message>
    <message>
        <source>It keeps its own skeleton, names and clips, and can be exported alone.</source>
        <translation>它保留自己的骨架、名称和片段，并可单独导出。</translation>
    </message>
    <message>
        <source>Its clips and meshes go onto the joints of the same names.</source>
        <translation>其片段和网格将应用到同名关节上。</translation>
    </message>
    <message>
        <source>The character that gets them</source>
        <translation>接收它们的角色</translation>
    </message>
    <message>
        <source>What is %1 to this project?</source>
        <translation>%1 在此项目中是什么？</translation>
    </message>
</context>
<context>
    <name>sinew::Message</name>
    <message>
        <source>Engine to write for</source>
        <translation>目标引擎</translation>
    </message>
    <message>
        <source>How far fitted curves may move the skin</source>
        <translation>拟合曲线允许造成的蒙皮偏差</translation>
    </message>
    <message>
        <source>Write poses as linear keys at this rate</source>
        <translation>按此帧率将姿势写为线性关键帧</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Another editor is saving %1. Try again in a moment.</source>
        <translation>另一个编辑器正在保存 %1，请稍后重试。</translation>
    </message>
    <message>
        <source>%1 has just been changed by another program, so it was not saved.</source>
        <translation>%1 刚被其他程序更改，因此未保存。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>“%1” is not a channel. Channels are spelled like offset.x, turn.y, scale.z and morph.0.</source>
        <translation>“%1”不是通道。通道的写法形如 offset.x、turn.y、scale.z 和 morph.0。</translation>
    </message>
    <message>
        <source>The key at %1 s holds a number that is not finite.</source>
        <translation>%1 秒处的关键帧含有非有限数值。</translation>
    </message>
    <message>
        <source>The key at %1 s is not later than the key before it.</source>
        <translation>%1 秒处的关键帧不晚于前一个关键帧。</translation>
    </message>
    <message>
        <source>Chin</source>
        <translation>下巴</translation>
    </message>
    <message>
        <source>Back of skull</source>
        <translation>后脑</translation>
    </message>
    <message>
        <source>Groin</source>
        <translation>裆部</translation>
    </message>
    <message>
        <source>Tip of tail</source>
        <translation>尾尖</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>左肩</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>右肩</translation>
    </message>
    <message>
        <source>Left elbow</source>
        <translation>左肘</translation>
    </message>
    <message>
        <source>Right elbow</source>
        <translation>右肘</translation>
    </message>
    <message>
        <source>Left wrist</source>
        <translation>左腕</translation>
    </message>
    <message>
        <source>Right wrist</source>
        <translation>右腕</translation>
    </message>
    <message>
        <source>Left hip</source>
        <translation>左髋</translation>
    </message>
    <message>
        <source>Right hip</source>
        <translation>右髋</translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation>左膝</translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation>右膝</translation>
    </message>
    <message>
        <source>Left ankle</source>
        <translation>左踝</translation>
    </message>
    <message>
        <source>Left hock</source>
        <translation>左跗关节</translation>
    </message>
    <message>
        <source>Right ankle</source>
        <translation>右踝</translation>
    </message>
    <message>
        <source>Right hock</source>
        <translation>右跗关节</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The template takes %1 markers, but %2 were given.</source>
        <translation>模板需要 %1 个标记，但提供了 %2 个。</translation>
    </message>
    <message>
        <source>left arm</source>
        <translation>左臂</translation>
    </message>
    <message>
        <source>right arm</source>
        <translation>右臂</translation>
    </message>
    <message>
        <source>left leg</source>
        <translation>左腿</translation>
    </message>
    <message>
        <source>right leg</source>
        <translation>右腿</translation>
    </message>
    <message>
        <source>The mesh encloses no space, so no skeleton can be fitted into it. Add joints by hand.</source>
        <translation>网格未围成任何空间，无法在其中适配骨架。请手动添加关节。</translation>
    </message>
    <message>
        <source>left foreleg</source>
        <translation>左前腿</translation>
    </message>
    <message>
        <source>right foreleg</source>
        <translation>右前腿</translation>
    </message>
    <message>
        <source>left hind leg</source>
        <translation>左后腿</translation>
    </message>
    <message>
        <source>right hind leg</source>
        <translation>右后腿</translation>
    </message>
    <message>
        <source>The template&apos;s skeleton has no bones with any length.</source>
        <translation>模板骨架中没有长度大于零的骨骼。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The project has nothing that matches these, so their motion was left out: %1.</source>
        <translation>项目中没有与以下各项匹配的对象，已略去其动作：%1。</translation>
    </message>
    <message>
        <source>The file has no clips.</source>
        <translation>文件中没有片段。</translation>
    </message>
    <message>
        <source>None of the file&apos;s joints has the name of a joint in the project.</source>
        <translation>文件中没有与项目中的关节同名的关节。</translation>
    </message>
    <message>
        <source>The project already has “%1”, so that mesh was not added again.</source>
        <translation>项目中已有“%1”，因此未重复添加该网格。</translation>
    </message>
    <message>
        <source>“%1” would need shear there, so it has the nearest transform without.</source>
        <translation>“%1”在该处需要切变，已改用最接近的无切变变换。</translation>
    </message>
    <message>
        <source>“%1” cannot be scaled to nothing in the rest pose.</source>
        <translation>不能在静止姿势中将“%1”缩放为零。</translation>
    </message>
    <message>
        <source>“%1” cannot go under itself or one of its own descendants.</source>
        <translation>不能将“%1”置于其自身或其下级之下。</translation>
    </message>
    <message>
        <source>“%1” cannot be placed, because its parent is scaled to nothing.</source>
        <translation>无法放置“%1”，因为其父级被缩放为零。</translation>
    </message>
    <message>
        <source>The mesh “%1” has an index out of range.</source>
        <translation>网格“%1”有索引超出范围。</translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged %2 values.</source>
        <translation>网格“%1”的 %2 值已损坏。</translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged positions or normals.</source>
        <translation>网格“%1”的位置或法线已损坏。</translation>
    </message>
    <message>
        <source>The parts of the mesh “%1” do not add up to it.</source>
        <translation>网格“%1”的各部分之和与整体不符。</translation>
    </message>
    <message>
        <source>The morph target “%1” does not fit the mesh “%2”.</source>
        <translation>变形目标“%1”与网格“%2”不匹配。</translation>
    </message>
    <message>
        <source>The skin of “%1” has a missing, repeated or damaged joint.</source>
        <translation>“%1”的蒙皮中有缺失、重复或损坏的关节。</translation>
    </message>
    <message>
        <source>The skin of “%1” does not fit its mesh.</source>
        <translation>“%1”的蒙皮与其网格不匹配。</translation>
    </message>
    <message>
        <source>Vertex %1 of “%2” has damaged weights.</source>
        <translation>“%2”的顶点 %1 的权重已损坏。</translation>
    </message>
    <message>
        <source>The clip “%1” has an impossible range or frame rate.</source>
        <translation>片段“%1”的范围或帧率无效。</translation>
    </message>
    <message>
        <source>The clip “%1” has a damaged track.</source>
        <translation>片段“%1”有损坏的轨道。</translation>
    </message>
    <message>
        <source>The node “%1” has no id of its own.</source>
        <translation>节点“%1”没有唯一的 ID。</translation>
    </message>
    <message>
        <source>The node “%1” has a damaged transform.</source>
        <translation>节点“%1”的变换已损坏。</translation>
    </message>
    <message>
        <source>The node “%1” has impossible limits.</source>
        <translation>节点“%1”的限制无效。</translation>
    </message>
    <message>
        <source>The morph amounts of “%1” do not fit its mesh.</source>
        <translation>“%1”的变形量与其网格不匹配。</translation>
    </message>
    <message>
        <source>The clip “%1” has no id of its own.</source>
        <translation>片段“%1”没有唯一的 ID。</translation>
    </message>
    <message>
        <source>The unkeyed pose is damaged.</source>
        <translation>未设关键帧的姿势已损坏。</translation>
    </message>
    <message>
        <source>The motion at %1 s is too fast to fit within the tolerance. Raise the tolerance or bake the clip.</source>
        <translation>%1 秒处的动作过快，无法在容差内拟合。请提高容差或烘焙片段。</translation>
    </message>
    <message>
        <source>The importer “%1” cannot be started: %2. Install or build Sinew again.</source>
        <translation>无法启动导入程序“%1”：%2。请重新安装或构建 Sinew。</translation>
    </message>
    <message>
        <source>Reading it was stopped after %1 s. It is probably damaged.</source>
        <translation>读取已在 %1 秒后中止。文件可能已损坏。</translation>
    </message>
    <message>
        <source>The importer crashed on it, so it is probably damaged. Export it again, as glTF if you can.</source>
        <translation>导入程序在读取时崩溃，文件可能已损坏。请重新导出，最好使用 glTF 格式。</translation>
    </message>
    <message>
        <source>The clip “%1” animates “%2” in a way that cannot be kept; that was dropped.</source>
        <translation>片段“%1”中“%2”的动画方式无法保留，已丢弃该部分。</translation>
    </message>
    <message>
        <source>The clip “%1” had %2 keys out of order or not finite; they were dropped.</source>
        <translation>片段“%1”有 %2 个关键帧顺序错误或含非有限数值，已将其丢弃。</translation>
    </message>
    <message>
        <source>It holds no mesh and no skeleton.</source>
        <translation>文件中既没有网格，也没有骨架。</translation>
    </message>
    <message>
        <source>It is damaged, or is a form of the format that Assimp does not read: %1</source>
        <translation>文件已损坏，或属于 Assimp 无法读取的格式变体：%1</translation>
    </message>
    <message>
        <source>Reading it needs more than the limit of %1 MiB of memory. It is probably damaged.</source>
        <translation>读取所需的内存超过 %1 MiB 的上限。文件可能已损坏。</translation>
    </message>
    <message>
        <source>The %1 texture “%2” of “%3” was left out, since glTF has no place for it.</source>
        <translation>已略去“%3”的 %1 纹理“%2”，因为 glTF 中没有对应项。</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, TGA, BMP, GIF or PSD image.</source>
        <translation>该文件不是完整的 PNG、JPEG、TGA、BMP、GIF 或 PSD 图像。</translation>
    </message>
    <message>
        <source>The texture “%1” was left out. %2</source>
        <translation>已略去纹理“%1”。%2</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; a new joint holds them in place.</source>
        <translation>“%2”有 %1 个顶点没有权重，已用新关节将其固定在原位。</translation>
    </message>
    <message>
        <source>Line %1 is cut short: “%2” needs %3 values and has %4.</source>
        <translation>第 %1 行不完整：“%2”需要 %3 个值，实际只有 %4 个。</translation>
    </message>
    <message>
        <source>%1 cameras and %2 lights were dropped; their nodes remain.</source>
        <translation>已丢弃 %1 个摄像机和 %2 个灯光，其节点仍保留。</translation>
    </message>
    <message>
        <source>The node “%1” is sheared; the shear was dropped.</source>
        <translation>节点“%1”带有切变，已丢弃该切变。</translation>
    </message>
    <message>
        <source>The file has weights for a bone “%1” that it lacks; one was added.</source>
        <translation>文件含有骨骼“%1”的权重，却缺少该骨骼，已自动添加。</translation>
    </message>
    <message>
        <source>The model cannot face along its up axis. Choose another facing.</source>
        <translation>模型的朝向不能与向上轴平行。请选择其他朝向。</translation>
    </message>
    <message>
        <source>It is not a BVH file: it does not begin with HIERARCHY.</source>
        <translation>该文件不是 BVH 文件：未以 HIERARCHY 开头。</translation>
    </message>
    <message>
        <source>The file holds a skeleton and no motion.</source>
        <translation>文件中只有骨架，没有动作。</translation>
    </message>
    <message>
        <source>JOINT, End Site or a closing brace</source>
        <translation>JOINT、End Site 或右花括号</translation>
    </message>
    <message>
        <source>a channel such as Xrotation</source>
        <translation>Xrotation 之类的通道</translation>
    </message>
    <message>
        <source>Line %1 promises %2 channels and names %3.</source>
        <translation>第 %1 行声明了 %2 个通道，但列出了 %3 个。</translation>
    </message>
    <message>
        <source>Line %1 gives a frame time of %2 s, which cannot be played.</source>
        <translation>第 %1 行给出的帧时长为 %2 秒，无法播放。</translation>
    </message>
    <message>
        <source>The header promises %1 frames and the file holds %2. All %2 were read.</source>
        <translation>文件头声明了 %1 帧，但文件中有 %2 帧。已读取全部 %2 帧。</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>文件结尾</translation>
    </message>
    <message>
        <source>The frame on line %1 has %2 values, but the skeleton has %3 channels.</source>
        <translation>第 %1 行的帧有 %2 个值，但骨架有 %3 个通道。</translation>
    </message>
    <message>
        <source>The last frame, on line %1, is cut short and was dropped.</source>
        <translation>位于第 %1 行的最后一帧不完整，已丢弃。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, but earlier numbers have “%3” as their decimal mark. Use one mark throughout.</source>
        <translation>第 %1 行出现了“%2”，但之前的数字以“%3”作为小数点。请统一使用一种符号。</translation>
    </message>
    <message>
        <source>It is cut short at line %1, where %2 should follow.</source>
        <translation>文件在第 %1 行被截断，其后应为：%2。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where %3 should be.</source>
        <translation>第 %1 行出现了“%2”，此处应为：%3。</translation>
    </message>
    <message>
        <source>BVH holds a skeleton, and there are no joints. Add some first.</source>
        <translation>BVH 用于保存骨架，但当前没有关节。请先添加关节。</translation>
    </message>
    <message>
        <source>It holds a number that is too large for BVH.</source>
        <translation>其中有数值过大，超出了 BVH 的范围。</translation>
    </message>
    <message>
        <source>BVH holds only a skeleton and its motion; the meshes were left out.</source>
        <translation>BVH 只能保存骨架及其动作，已略去网格。</translation>
    </message>
    <message>
        <source>BVH holds one clip; “%1” was written and %2 more were left out.</source>
        <translation>BVH 只能保存一个片段；已写入“%1”，略去了其余 %2 个。</translation>
    </message>
    <message>
        <source>Its previous version cannot be kept as “%1”. %2</source>
        <translation>无法将其上一版本保留为“%1”。%2</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space or choose another disk.</source>
        <translation>磁盘已满。请释放空间或选择其他磁盘。</translation>
    </message>
    <message>
        <source>The disk takes no file this large. Choose another disk.</source>
        <translation>该磁盘不支持这么大的文件。请选择其他磁盘。</translation>
    </message>
    <message>
        <source>The disk is read-only. Choose another disk.</source>
        <translation>磁盘为只读。请选择其他磁盘。</translation>
    </message>
    <message>
        <source>Permission is denied: the file or its folder is protected or read-only.</source>
        <translation>没有权限：文件或其所在文件夹受保护或为只读。</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>系统报告：%1。</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，而不是文件。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>文件大小超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The unit must be more than 0 metres.</source>
        <translation>单位必须大于 0 米。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>It holds damaged data: %1.</source>
        <translation>其中含有损坏的数据：%1。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew writes: %1.</source>
        <translation>Sinew 无法写入此扩展名的文件。支持的扩展名有：%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot be written.</source>
        <translation>无法写入“%1”。</translation>
    </message>
    <message>
        <source>accessors[%1] has the wrong type for its use.</source>
        <translation>accessors[%1] 的类型与其用途不符。</translation>
    </message>
    <message>
        <source>accessors[%1] reaches beyond its data.</source>
        <translation>accessors[%1] 超出了其数据范围。</translation>
    </message>
    <message>
        <source>Its Draco-compressed data is damaged.</source>
        <translation>其 Draco 压缩数据已损坏。</translation>
    </message>
    <message>
        <source>Its Draco data is not of version 2.2, as glTF requires.</source>
        <translation>其 Draco 数据不是 glTF 要求的 2.2 版。</translation>
    </message>
    <message>
        <source>Its meshopt-compressed data is damaged.</source>
        <translation>其 meshopt 压缩数据已损坏。</translation>
    </message>
    <message>
        <source>It is cut short. Copy or download it again.</source>
        <translation>文件不完整。请重新复制或下载。</translation>
    </message>
    <message>
        <source>It is not a glTF file.</source>
        <translation>该文件不是 glTF 文件。</translation>
    </message>
    <message>
        <source>It states no glTF version, so it is glTF 1 or not glTF at all.</source>
        <translation>文件未指明 glTF 版本，因此是 glTF 1 或根本不是 glTF。</translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that a GLB file can hold.</source>
        <translation>文件将超过 GLB 所能容纳的 4 GiB。</translation>
    </message>
    <message>
        <source>Its embedded data is not valid base64.</source>
        <translation>其内嵌数据不是有效的 base64。</translation>
    </message>
    <message>
        <source>It holds a number that is too large for glTF.</source>
        <translation>其中有数值过大，超出了 glTF 的范围。</translation>
    </message>
    <message>
        <source>The mesh “%1” has weights but no skin; the weights were dropped.</source>
        <translation>网格“%1”有权重但没有蒙皮，已丢弃其权重。</translation>
    </message>
    <message>
        <source>The skin “%1” has fewer inverse bind matrices than joints.</source>
        <translation>蒙皮“%1”的逆绑定矩阵数少于关节数。</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; they now follow the skin&apos;s first joint.</source>
        <translation>“%2”有 %1 个顶点没有权重，现已跟随蒙皮的第一个关节。</translation>
    </message>
    <message>
        <source>The mesh “%1” was dropped, since nothing shows it.</source>
        <translation>网格“%1”未被使用，已丢弃。</translation>
    </message>
    <message>
        <source>The clip “%1” has a repeated or unusable “%2” channel for “%3”; it was dropped.</source>
        <translation>片段“%1”中“%3”的“%2”通道重复或不可用，已丢弃。</translation>
    </message>
    <message>
        <source>The clip “%1” has keys at one time; they were set a moment apart.</source>
        <translation>片段“%1”有多个关键帧位于同一时刻，已将其略微错开。</translation>
    </message>
    <message>
        <source>The clip “%1” has key times and values that differ in number.</source>
        <translation>片段“%1”的关键帧时间与值数量不一致。</translation>
    </message>
    <message>
        <source>The clip “%1” has a key that is not a finite number.</source>
        <translation>片段“%1”有关键帧含非有限数值。</translation>
    </message>
    <message>
        <source>The clip “%1” has key times that run backwards.</source>
        <translation>片段“%1”的关键帧时间出现倒退。</translation>
    </message>
    <message>
        <source>The clip “%1” has the unknown interpolation “%2”.</source>
        <translation>片段“%1”使用了未知的插值方式“%2”。</translation>
    </message>
    <message>
        <source>The material “%1” has a damaged base colour.</source>
        <translation>材质“%1”的基础色已损坏。</translation>
    </message>
    <message>
        <source>The material “%1” has a damaged “%2”, which was dropped.</source>
        <translation>材质“%1”的“%2”已损坏，已丢弃。</translation>
    </message>
    <message>
        <source>materials[%1] is not an object.</source>
        <translation>materials[%1] 不是对象。</translation>
    </message>
    <message>
        <source>The material “%1” was dropped, since nothing shows it.</source>
        <translation>材质“%1”未被使用，已丢弃。</translation>
    </message>
    <message>
        <source>The %1 copy of a texture was dropped; its plain image is kept.</source>
        <translation>已丢弃某个纹理的 %1 副本，保留了其普通图像。</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, WebP or KTX2 image.</source>
        <translation>该文件不是完整的 PNG、JPEG、WebP 或 KTX2 图像。</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2, which cannot be used and was dropped.</source>
        <translation>网格“%1”的 %2 无法使用，已丢弃。</translation>
    </message>
    <message>
        <source>The mesh “%1” has a primitive of the unknown mode %2.</source>
        <translation>网格“%1”有图元使用了未知模式 %2。</translation>
    </message>
    <message>
        <source>The attributes of the mesh “%1” differ in length.</source>
        <translation>网格“%1”的各属性长度不一致。</translation>
    </message>
    <message>
        <source>nodes[%1] has two parents.</source>
        <translation>nodes[%1] 有两个父级。</translation>
    </message>
    <message>
        <source>Its nodes form a cycle, at or above nodes[%1].</source>
        <translation>其节点在 nodes[%1] 或其上级处构成了循环引用。</translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read; %1 nodes outside it were dropped.</source>
        <translation>仅读取了文件的主场景，已丢弃主场景以外的 %1 个节点。</translation>
    </message>
    <message>
        <source>The instance attribute %1 was dropped.</source>
        <translation>已丢弃实例属性 %1。</translation>
    </message>
    <message>
        <source>It refers to %1[%2], which does not exist.</source>
        <translation>文件引用了不存在的 %1[%2]。</translation>
    </message>
    <message>
        <source>Its buffer “%1” cannot be read. %2</source>
        <translation>无法读取其缓冲区“%1”。%2</translation>
    </message>
    <message>
        <source>A buffer is cut short: it has %1 of its %2 bytes.</source>
        <translation>某个缓冲区不完整：应有 %2 字节，实际只有 %1 字节。</translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches beyond its buffer.</source>
        <translation>bufferViews[%1] 超出了其缓冲区范围。</translation>
    </message>
    <message>
        <source>It breaks the rules of glTF: %1</source>
        <translation>文件不符合 glTF 规范：%1</translation>
    </message>
    <message>
        <source>“%1” in “%2” has a value that glTF does not allow there.</source>
        <translation>“%2”中“%1”的值是 glTF 在该处不允许的。</translation>
    </message>
    <message>
        <source>It needs the extension %1, which Sinew does not read. Export it without that.</source>
        <translation>文件需要扩展 %1，但 Sinew 不支持。请在不使用该扩展的情况下重新导出。</translation>
    </message>
    <message>
        <source>The extension %1 was dropped.</source>
        <translation>已丢弃扩展 %1。</translation>
    </message>
    <message>
        <source>The clip “%1” was left out, since there is nothing for it to move.</source>
        <translation>片段“%1”没有可驱动的对象，已略去。</translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since glTF cannot hold it.</source>
        <translation>glTF 无法保存纹理“%1”，已略去。</translation>
    </message>
    <message>
        <source>All or part of the mesh “%1” has nothing to draw and was left out.</source>
        <translation>网格“%1”的全部或部分没有可绘制的内容，已略去。</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” were limited to the preset&apos;s %3 influences.</source>
        <translation>已按预设将“%2”中 %1 个顶点的影响数限制为 %3。</translation>
    </message>
    <message>
        <source>glTF has no attribute like %1 of “%2”; it was written as _%1.</source>
        <translation>glTF 没有与“%2”的 %1 对应的属性，已将其写为 _%1。</translation>
    </message>
    <message>
        <source>Its JSON is nested deeper than the limit of %1 levels.</source>
        <translation>其 JSON 的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>Its JSON is damaged or cut short: %1.</source>
        <translation>其 JSON 已损坏或不完整：%1。</translation>
    </message>
    <message>
        <source>Data carried over from glTF is not a JSON object.</source>
        <translation>从 glTF 沿用的数据不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The mesh “%1” has a position that is not a finite number.</source>
        <translation>网格“%1”有位置含非有限数值。</translation>
    </message>
    <message>
        <source>The mesh “%1” held %2 numbers that are not finite; they were replaced.</source>
        <translation>网格“%1”含有 %2 个非有限数值，已将其替换。</translation>
    </message>
    <message>
        <source>The clip “%1” cannot be sampled at %2 frames a second. Choose another rate.</source>
        <translation>无法以 %2 帧/秒对片段“%1”采样。请选择其他帧率。</translation>
    </message>
    <message>
        <source>The tolerance must be more than 0 metres.</source>
        <translation>容差必须大于 0 米。</translation>
    </message>
    <message>
        <source>Two clips are named “%1”. The later one is now “%2”.</source>
        <translation>有两个片段都名为“%1”，后一个已改名为“%2”。</translation>
    </message>
    <message>
        <source>It is cut short, or its list of parts is damaged.</source>
        <translation>文件不完整，或其组成部分列表已损坏。</translation>
    </message>
    <message>
        <source>It is not a Sinew project.</source>
        <translation>该文件不是 Sinew 项目。</translation>
    </message>
    <message>
        <source>Its part “%1” is missing.</source>
        <translation>其“%1”部分缺失。</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged.</source>
        <translation>其“%1”部分已损坏。</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged at %2.</source>
        <translation>其“%1”部分在 %2 处损坏。</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged. %2</source>
        <translation>其“%1”部分已损坏。%2</translation>
    </message>
    <message>
        <source>It was saved by %1 in project format %2, and Sinew %3 reads formats up to %4. Update Sinew to open it.</source>
        <translation>该文件由 %1 以项目格式 %2 保存，而 Sinew %3 最高只能读取格式 %4。请更新 Sinew 后再打开。</translation>
    </message>
    <message>
        <source>The key at %1 s is of an unknown kind.</source>
        <translation>%1 秒处的关键帧类型未知。</translation>
    </message>
    <message>
        <source>The project holds a number that is not finite.</source>
        <translation>项目中含有非有限数值。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 vertices.</source>
        <translation>顶点数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 nodes.</source>
        <translation>节点数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 keys.</source>
        <translation>关键帧数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB.</source>
        <translation>解压后的大小超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Its nodes are nested deeper than the limit of %1 levels.</source>
        <translation>其节点的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>It does not look like this model&apos;s data. Put it beside the model as a .bin file.</source>
        <translation>该文件不像是此模型的数据。请将数据以 .bin 文件形式放在模型所在的文件夹中。</translation>
    </message>
    <message>
        <source>A curve needs at least two different points.</source>
        <translation>曲线至少需要两个不同的点。</translation>
    </message>
    <message>
        <source>Rig Automatically</source>
        <translation>自动装配</translation>
    </message>
    <message>
        <source>Fits a skeleton into the character and binds it, in place of any skeleton that it had.</source>
        <translation>为角色适配骨架并绑定，取代其原有的骨架。</translation>
    </message>
    <message>
        <source>Biped</source>
        <translation>两足</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>四足</translation>
    </message>
    <message>
        <source>Finger joints; unset means where the mesh has fingers</source>
        <translation>手指关节；不设置则在网格有手指时添加</translation>
    </message>
    <message>
        <source>File whose skeleton to fit instead</source>
        <translation>改用此文件中的骨架进行适配</translation>
    </message>
    <message>
        <source>Markers; none means where they are found</source>
        <translation>标记；留空则使用识别出的位置</translation>
    </message>
    <message>
        <source>Bind the meshes</source>
        <translation>绑定网格</translation>
    </message>
    <message>
        <source>Meshes; none means all</source>
        <translation>网格；留空表示全部</translation>
    </message>
    <message>
        <source>There is no mesh to rig. Import a character first.</source>
        <translation>没有可装配的网格。请先导入角色。</translation>
    </message>
    <message>
        <source>The skeleton in “%1” lacks the template&apos;s limbs, so it was only stretched to the mesh. Check its joints.</source>
        <translation>“%1”中的骨架缺少模板的肢体，因此只按网格做了拉伸。请检查其关节。</translation>
    </message>
    <message>
        <source>%1 Markers to start from: %2</source>
        <translation>%1 可作为起点的标记：%2</translation>
    </message>
    <message>
        <source>“%1” has no mesh.</source>
        <translation>“%1”没有网格。</translation>
    </message>
    <message>
        <source>There is no mesh to bind. Meshes that hang from a joint are bound only when they are named.</source>
        <translation>没有可绑定的网格。挂在关节下的网格只有明确指定时才会绑定。</translation>
    </message>
    <message>
        <source>There are no joints to bind to. Add a skeleton first.</source>
        <translation>没有可供绑定的关节。请先添加骨架。</translation>
    </message>
    <message>
        <source>A mesh can follow at most %1 joints.</source>
        <translation>一个网格最多可跟随 %1 个关节。</translation>
    </message>
    <message>
        <source>“%1” has pieces far from the body (%2). Each follows the nearest part of it.</source>
        <translation>“%1”有 %2 个部件远离身体，它们将各自跟随最近的身体部位。</translation>
    </message>
    <message>
        <source>The mesh is too large to bind. Check the scales above it.</source>
        <translation>网格过大，无法绑定。请检查其上级的缩放。</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Inverse distance</source>
        <translation>反距离</translation>
    </message>
    <message>
        <source>Nearest bone</source>
        <translation>最近骨骼</translation>
    </message>
    <message>
        <source>Influences</source>
        <translation>影响数</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>幂次</translation>
    </message>
    <message>
        <source>Distance to</source>
        <translation>距离基准</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Meshes; none means all but props on joints</source>
        <translation>网格；留空表示除关节上的道具以外的全部</translation>
    </message>
    <message>
        <source>Joints; none means all</source>
        <translation>关节；留空表示全部</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>Adds an empty clip after the others.</source>
        <translation>在现有片段之后添加一个空片段。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Change Clip</source>
        <translation>更改片段</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The name “%1” is taken, so “%2” was used.</source>
        <translation>名称“%1”已被占用，已改用“%2”。</translation>
    </message>
    <message>
        <source>A clip cannot end before it starts.</source>
        <translation>片段的结束不能早于开始。</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation>删除片段</translation>
    </message>
    <message>
        <source>Deletes a clip with all its keys.</source>
        <translation>删除片段及其所有关键帧。</translation>
    </message>
    <message>
        <source>%1, in metres</source>
        <translation>%1，单位为米</translation>
    </message>
    <message>
        <source>%1, in degrees</source>
        <translation>%1，单位为度</translation>
    </message>
    <message>
        <source>%1, in seconds</source>
        <translation>%1，单位为秒</translation>
    </message>
    <message>
        <source>%1, in frames a second</source>
        <translation>%1，单位为帧/秒</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4.</source>
        <translation>“%1”必须在 %2 到 %3 之间，不能为 %4。</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text.</source>
        <translation>“%1”不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>list of [x, y, z]</source>
        <translation>[x, y, z] 列表</translation>
    </message>
    <message>
        <source>node name or id</source>
        <translation>节点名称或 ID</translation>
    </message>
    <message>
        <source>list of node names or ids</source>
        <translation>节点名称或 ID 列表</translation>
    </message>
    <message>
        <source>clip name or id</source>
        <translation>片段名称或 ID</translation>
    </message>
    <message>
        <source>channel, such as turn.x</source>
        <translation>通道，如 turn.x</translation>
    </message>
    <message>
        <source>list of {node, time, channel}</source>
        <translation>{node, time, channel} 列表</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. It takes: %3.</source>
        <translation>“%1”不能为 %2。可接受的值：%3。</translation>
    </message>
    <message>
        <source>Size of one unit, for formats that state none</source>
        <translation>一个单位的长度，用于未指明单位的格式</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Handedness</source>
        <translation>坐标系手性</translation>
    </message>
    <message>
        <source>Right-handed</source>
        <translation>右手系</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左手系</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Adds a file to the project. If its joints have the names of ours, its clips or meshes join our skeleton.</source>
        <translation>将文件添加到项目。如果其关节与项目中的关节同名，其片段或网格将并入现有骨架。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>导入内容</translation>
    </message>
    <message>
        <source>Whatever fits</source>
        <translation>所有匹配的内容</translation>
    </message>
    <message>
        <source>Everything, as a separate object</source>
        <translation>全部，作为独立对象</translation>
    </message>
    <message>
        <source>Only the clips</source>
        <translation>仅片段</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>未指定文件。</translation>
    </message>
    <message>
        <source>Orient Joints</source>
        <translation>定向关节</translation>
    </message>
    <message>
        <source>Points each joint&apos;s Y axis at its child and sets its roll. Skins and clips look as they did.</source>
        <translation>使每个关节的 Y 轴指向其子级，并设置其滚转。蒙皮和片段的效果保持不变。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>Bend about X</source>
        <translation>绕 X 轴弯曲</translation>
    </message>
    <message>
        <source>Z towards world +X</source>
        <translation>Z 轴朝向世界 +X</translation>
    </message>
    <message>
        <source>Z towards world −X</source>
        <translation>Z 轴朝向世界 −X</translation>
    </message>
    <message>
        <source>Z towards world +Y</source>
        <translation>Z 轴朝向世界 +Y</translation>
    </message>
    <message>
        <source>Z towards world −Y</source>
        <translation>Z 轴朝向世界 −Y</translation>
    </message>
    <message>
        <source>Z towards world +Z</source>
        <translation>Z 轴朝向世界 +Z</translation>
    </message>
    <message>
        <source>Z towards world −Z</source>
        <translation>Z 轴朝向世界 −Z</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Extra roll</source>
        <translation>附加滚转</translation>
    </message>
    <message>
        <source>Change Joint</source>
        <translation>更改关节</translation>
    </message>
    <message>
        <source>Sets the rotation order, keeping the motion, and whether joints take skin weight. Weight that is given up goes to the parent.</source>
        <translation>设置旋转顺序（动作保持不变）以及关节是否接受蒙皮权重。放弃的权重将转给父级。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Rotation order</source>
        <translation>旋转顺序</translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation>接受蒙皮权重</translation>
    </message>
    <message>
        <source>Set Limits</source>
        <translation>设置限制</translation>
    </message>
    <message>
        <source>Sets how far joints can be turned from rest by hand, about X, Y and Z.</source>
        <translation>设置手动旋转时，关节相对静止姿势绕 X、Y、Z 轴可转动的范围。</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>启用限制</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>A lower limit is above its upper limit.</source>
        <translation>某个下限高于其上限。</translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation>添加关节</translation>
    </message>
    <message>
        <source>Adds a joint at a place in the world.</source>
        <translation>在世界空间中的指定位置添加关节。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>插入关节</translation>
    </message>
    <message>
        <source>Adds a joint between a joint and its parent.</source>
        <translation>在关节与其父级之间添加关节。</translation>
    </message>
    <message>
        <source>The joint that it goes before</source>
        <translation>在此关节之前插入</translation>
    </message>
    <message>
        <source>Position; none is halfway</source>
        <translation>位置；留空表示中点</translation>
    </message>
    <message>
        <source>“%1” has no parent, so there is no bone to insert into.</source>
        <translation>“%1”没有父级，因此没有可插入关节的骨骼。</translation>
    </message>
    <message>
        <source>Split Bones</source>
        <translation>拆分骨骼</translation>
    </message>
    <message>
        <source>Divides the bone from each joint to its main child into equal pieces.</source>
        <translation>将每个关节到其主要子级之间的骨骼等分为数段。</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>“%1” has no child joint, so there is no bone to split.</source>
        <translation>“%1”没有子关节，因此没有可拆分的骨骼。</translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation>设为根</translation>
    </message>
    <message>
        <source>Makes a joint the root of its skeleton. Everything keeps its place and motion.</source>
        <translation>将关节设为其骨架的根。所有位置和动作保持不变。</translation>
    </message>
    <message>
        <source>The rotation of “%1” is now Euler curves, within %2° of its quaternion keys.</source>
        <translation>“%1”的旋转已转为欧拉曲线，与原四元数关键帧的偏差在 %2° 以内。</translation>
    </message>
    <message>
        <source>“%1” has no such key at %2 s.</source>
        <translation>“%1”在 %2 秒处没有该关键帧。</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation>设置关键帧值</translation>
    </message>
    <message>
        <source>Adds or changes one key of one channel. Turns are in degrees.</source>
        <translation>添加或更改某个通道的一个关键帧。旋转以度为单位。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>“%1” has no morph target %2.</source>
        <translation>“%1”没有变形目标 %2。</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Moves keys in time and value. A key that lands on another replaces it.</source>
        <translation>移动关键帧的时间和值。落在其他关键帧上时会将其替换。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>时间增量</translation>
    </message>
    <message>
        <source>Higher by</source>
        <translation>值增量</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Deletes keys from a clip.</source>
        <translation>从片段中删除关键帧。</translation>
    </message>
    <message>
        <source>Set Tangents</source>
        <translation>设置切线</translation>
    </message>
    <message>
        <source>Shapes the curve at keys. Slopes are per second, and in degrees for turns.</source>
        <translation>调整关键帧处的曲线形状。斜率按每秒计，旋转以度为单位。</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Catmull-Rom</source>
        <translation>Catmull-Rom</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>阶跃</translation>
    </message>
    <message>
        <source>Slope into the key</source>
        <translation>关键帧的入斜率</translation>
    </message>
    <message>
        <source>Slope out of the key</source>
        <translation>关键帧的出斜率</translation>
    </message>
    <message>
        <source>Slopes can be given only for aligned or broken tangents.</source>
        <translation>只能为对齐或断开的切线指定斜率。</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>更改对象</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>静止姿势</translation>
    </message>
    <message>
        <source>Unkeyed pose</source>
        <translation>未设关键帧的姿势</translation>
    </message>
    <message>
        <source>That would flatten “%1” to nothing.</source>
        <translation>这会将“%1”完全压扁。</translation>
    </message>
    <message>
        <source>That would make “%1” too large.</source>
        <translation>这会使“%1”过大。</translation>
    </message>
    <message>
        <source>Transform Mesh</source>
        <translation>变换网格</translation>
    </message>
    <message>
        <source>Shears, scales, turns and moves a mesh&apos;s vertices, about its origin along the world&apos;s axes. A negative scale mirrors.</source>
        <translation>以网格原点为中心、沿世界坐标轴，对其顶点进行切变、缩放、旋转和移动。负缩放会产生镜像。</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移动量</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Shear XY, XZ, YZ</source>
        <translation>切变 XY、XZ、YZ</translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation>应用变换</translation>
    </message>
    <message>
        <source>Writes a mesh&apos;s rotation and scale into its vertices and clears them from its node. It looks the same.</source>
        <translation>将网格的旋转和缩放写入顶点，并从其节点上清除。外观保持不变。</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>解除绑定</translation>
    </message>
    <message>
        <source>Removes meshes&apos; weights, leaving them where they are. Given a joint, they become rigid props on it.</source>
        <translation>移除网格的权重，位置保持不变。如果指定了关节，网格将成为该关节上的刚性道具。</translation>
    </message>
    <message>
        <source>Joint to attach them to</source>
        <translation>要附加到的关节</translation>
    </message>
    <message>
        <source>Set Symmetry</source>
        <translation>设置对称</translation>
    </message>
    <message>
        <source>Sets the plane between left and right, and whether edits to the skeleton are repeated across it.</source>
        <translation>设置左右对称平面，以及是否将对骨架的编辑同步到另一侧。</translation>
    </message>
    <message>
        <source>Repeat edits on the other side</source>
        <translation>将编辑同步到另一侧</translation>
    </message>
    <message>
        <source>Axis from right to left</source>
        <translation>从右到左的轴</translation>
    </message>
    <message>
        <source>Place of the plane</source>
        <translation>平面位置</translation>
    </message>
    <message>
        <source>Mirror to Other Side</source>
        <translation>镜像到另一侧</translation>
    </message>
    <message>
        <source>Mirrors joints and all under them across the symmetry plane, adding twins or moving those that exist.</source>
        <translation>以对称平面镜像关节及其所有下级，添加对称关节或移动已有的对称关节。</translation>
    </message>
    <message>
        <source>These joints lie on the symmetry plane, so they have no other side.</source>
        <translation>这些关节位于对称平面上，因此没有另一侧。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Gives a node another name, with a number after it if that is taken.</source>
        <translation>重命名节点；如果名称已被占用，则在其后添加数字。</translation>
    </message>
    <message>
        <source>Batch Rename</source>
        <translation>批量重命名</translation>
    </message>
    <message>
        <source>Renames several nodes. In the pattern, * is the old name and ## counts from 01 down the tree.</source>
        <translation>重命名多个节点。在命名规则中，* 表示原名称，## 表示沿层级从 01 开始的编号。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>命名规则</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation>更改父级</translation>
    </message>
    <message>
        <source>Puts nodes under another parent, leaving them where they are in the world.</source>
        <translation>将节点置于其他父级之下，世界位置保持不变。</translation>
    </message>
    <message>
        <source>New parent; none makes roots</source>
        <translation>新父级；留空则变为根节点</translation>
    </message>
    <message>
        <source>Rekey bound or animated joints to move as they did</source>
        <translation>为已绑定或有动画的关节重设关键帧，以保持原有动作</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deletes nodes. Their skin weights go to the parent, and children that stay keep their place and motion.</source>
        <translation>删除节点。其蒙皮权重将转给父级，保留的子级位置和动作不变。</translation>
    </message>
    <message>
        <source>With children</source>
        <translation>连同子级</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Copies nodes and all under them, with their keys. A copied mesh is an instance that shares its data.</source>
        <translation>复制节点及其所有下级，包括关键帧。复制出的网格是共享数据的实例。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>编组</translation>
    </message>
    <message>
        <source>Adds a group, and puts any given nodes under it.</source>
        <translation>添加一个组，并将指定的节点放入其中。</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>添加挂点</translation>
    </message>
    <message>
        <source>Adds a named place on a joint for a game to attach things to.</source>
        <translation>在关节上添加一个带名称的位置，供游戏挂接物体。</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>绘制权重</translation>
    </message>
    <message>
        <source>Paints one joint&apos;s weights on the visible meshes, as they are posed.</source>
        <translation>在当前姿势下的可见网格上绘制一个关节的权重。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Centres of the dabs</source>
        <translation>各笔触的中心</translation>
    </message>
    <message>
        <source>“%1” is set to take no skin weight.</source>
        <translation>“%1”已设为不接受蒙皮权重。</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>设置关键帧</translation>
    </message>
    <message>
        <source>Keys the unkeyed pose, and the given nodes as they stand.</source>
        <translation>为未设关键帧的姿势以及指定节点的当前状态设置关键帧。</translation>
    </message>
    <message>
        <source>No node was given.</source>
        <translation>未指定节点。</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>重置姿势</translation>
    </message>
    <message>
        <source>Puts nodes back to their rest pose, in the unkeyed pose or with keys.</source>
        <translation>将节点恢复为静止姿势，可设置或不设置关键帧。</translation>
    </message>
    <message>
        <source>Discard Unkeyed Pose</source>
        <translation>放弃未设关键帧的姿势</translation>
    </message>
    <message>
        <source>Drops every change of pose that has not been keyed.</source>
        <translation>放弃所有未设关键帧的姿势更改。</translation>
    </message>
    <message>
        <source>Set Morph</source>
        <translation>设置变形量</translation>
    </message>
    <message>
        <source>Sets how much of a morph target a mesh shows: at rest, or with a key in a clip.</source>
        <translation>设置网格上变形目标的生效程度：用于静止状态，或作为片段中的关键帧。</translation>
    </message>
    <message>
        <source>Morph target, counted from 0</source>
        <translation>变形目标，从 0 起计</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>程度</translation>
    </message>
    <message>
        <source>It is nested far deeper than any recipe.</source>
        <translation>其嵌套深度远超正常的操作脚本。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>A step must be an object with an “op” that names its operation.</source>
        <translation>每个步骤都必须是对象，并用“op”指明其操作。</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”. “sinew-cli ops %1” lists them.</source>
        <translation>“%1”没有参数“%2”。可用“sinew-cli ops %1”列出其参数。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>A recipe must be an object with a list of “steps”.</source>
        <translation>操作脚本必须是包含“steps”列表的对象。</translation>
    </message>
    <message>
        <source>Cannot read the recipe %1. %2</source>
        <translation>无法读取操作脚本 %1。%2</translation>
    </message>
    <message>
        <source>There is no node named “%1”.</source>
        <translation>没有名为“%1”的节点。</translation>
    </message>
    <message>
        <source>Several nodes are named “%1”. Give the id instead.</source>
        <translation>有多个节点名为“%1”。请改用 ID 指定。</translation>
    </message>
    <message>
        <source>No clip was given.</source>
        <translation>未指定片段。</translation>
    </message>
    <message>
        <source>There is no clip named “%1”.</source>
        <translation>没有名为“%1”的片段。</translation>
    </message>
    <message>
        <source>Several clips are named “%1”. Give the id instead.</source>
        <translation>有多个片段名为“%1”。请改用 ID 指定。</translation>
    </message>
    <message>
        <source>“%1” is not a joint.</source>
        <translation>“%1”不是关节。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the scene tree first.</source>
        <translation>“%1”已锁定。请先在场景树中解锁。</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>添加形状</translation>
    </message>
    <message>
        <source>Adds a box, sphere, cylinder or plane.</source>
        <translation>添加长方体、球体、圆柱体或平面。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Add Tube</source>
        <translation>添加管状体</translation>
    </message>
    <message>
        <source>Sweeps a tube along a smooth curve through points, bound to a joint chain of its own.</source>
        <translation>沿经过各点的平滑曲线扫掠出管状体，并绑定到其专属的关节链。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼数</translation>
    </message>
    <message>
        <source>Parent of the chain</source>
        <translation>关节链的父级</translation>
    </message>
    <message>
        <source>Clips that moved the old skeleton (%1) have lost that motion. Those with no other were removed.</source>
        <translation>驱动旧骨架的 %1 个片段已丢失相应动作，其中不含其他动作的片段已被移除。</translation>
    </message>
    <message>
        <source>The old skeleton (%1 joints) and its weights were replaced.</source>
        <translation>旧骨架（%1 个关节）及其权重已被替换。</translation>
    </message>
    <message>
        <source>“%1” is now named “%2”, since a joint needs its name.</source>
        <translation>“%1”已改名为“%2”，因为有关节需要使用该名称。</translation>
    </message>
    <message>
        <source>“%1” was posed at rest, and is back in the shape in which it was modelled.</source>
        <translation>“%1”在静止状态下带有姿势，现已恢复为建模时的形状。</translation>
    </message>
    <message>
        <source>Gives the whole scene a height, turns it to face +Z and stands it on the floor, with its skeleton and clips.</source>
        <translation>为整个场景（连同骨架和片段）设定高度，使其面向 +Z 并立于地面。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>It now faces</source>
        <translation>当前朝向</translation>
    </message>
    <message>
        <source>Centre on the origin</source>
        <translation>居中到原点</translation>
    </message>
    <message>
        <source>There is nothing with a height to stand on the floor.</source>
        <translation>没有具有高度、可立于地面的对象。</translation>
    </message>
    <message>
        <source>There is no operation named “%1”. “sinew-cli ops” lists them.</source>
        <translation>没有名为“%1”的操作。可用“sinew-cli ops”列出所有操作。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Moves, turns and scales nodes in the world, as the gizmos do.</source>
        <translation>像操纵器一样，在世界空间中移动、旋转和缩放节点。</translation>
    </message>
    <message>
        <source>Axis to turn about</source>
        <translation>旋转轴</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Scale along each node&apos;s own axes</source>
        <translation>沿各节点自身的轴缩放</translation>
    </message>
    <message>
        <source>Pivot; none means each node itself</source>
        <translation>轴心；留空表示各节点自身</translation>
    </message>
    <message>
        <source>Children follow in the rest pose</source>
        <translation>在静止姿势中子级随之变换</translation>
    </message>
    <message>
        <source>The axis has no direction.</source>
        <translation>该轴没有方向。</translation>
    </message>
    <message>
        <source>Set Transform</source>
        <translation>设置变换</translation>
    </message>
    <message>
        <source>Sets a node&apos;s rest transform in its parent&apos;s space, or its offset, turn and scale in a pose.</source>
        <translation>设置节点在父级空间中的静止变换，或其在姿势中的偏移、旋转和缩放。</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Hides or shows nodes and all under them in the editor. They are still exported.</source>
        <translation>在编辑器中隐藏或显示节点及其所有下级。隐藏的节点仍会导出。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Hides every branch of the tree but these nodes&apos;. With no nodes, shows everything.</source>
        <translation>隐藏这些节点所在分支以外的所有分支。未指定节点时显示全部。</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>锁定或解锁</translation>
    </message>
    <message>
        <source>Keeps nodes from being picked in the viewport, moved or deleted.</source>
        <translation>防止节点在视口中被选中，或被移动、删除。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>The node “%1” leads to no root: a parent is missing, or the parents form a cycle.</source>
        <translation>节点“%1”无法追溯到根：父级缺失，或父级构成了循环引用。</translation>
    </message>
    <message>
        <source>There is no node with the id %1.</source>
        <translation>没有 ID 为 %1 的节点。</translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing, so it cannot move a mesh.</source>
        <translation>“%1”被缩放为零，因此无法带动网格。</translation>
    </message>
    <message>
        <source>There is no clip with the id %1.</source>
        <translation>没有 ID 为 %1 的片段。</translation>
    </message>
    <message>
        <source>BVH holds no scale. Joints keep their places, but their scaling was dropped.</source>
        <translation>BVH 不保存缩放。关节位置保持不变，但其缩放已丢弃。</translation>
    </message>
    <message>
        <source>The joint “%1” was written as “%2”.</source>
        <translation>关节“%1”已写为“%2”。</translation>
    </message>
    <message>
        <source>It is glTF version %1, and only version 2 is read. Export it again as glTF 2.0.</source>
        <translation>该文件为 glTF %1 版，而目前仅支持第 2 版。请重新导出为 glTF 2.0。</translation>
    </message>
    <message>
        <source>A “%1” in it is missing or is not a whole number.</source>
        <translation>其中某个“%1”缺失或不是整数。</translation>
    </message>
    <message>
        <source>It is a network address, and only local files are read.</source>
        <translation>这是网络地址，而目前只能读取本地文件。</translation>
    </message>
    <message>
        <source>There is no such file. Put it beside the model.</source>
        <translation>文件不存在。请将其放在模型所在的文件夹中。</translation>
    </message>
    <message>
        <source>“%1” has no joints, so it cannot be a template.</source>
        <translation>“%1”没有关节，不能用作模板。</translation>
    </message>
    <message>
        <source>No visible mesh is bound. Bind first.</source>
        <translation>没有已绑定的可见网格。请先绑定。</translation>
    </message>
    <message>
        <source>Weights cannot be edited in a scene of more than %1 nodes.</source>
        <translation>场景中的节点超过 %1 个时无法编辑权重。</translation>
    </message>
    <message>
        <source>The weights of “%1” are locked.</source>
        <translation>“%1”的权重已锁定。</translation>
    </message>
    <message>
        <source>The selected vertices of “%1” do not fit its mesh.</source>
        <translation>“%1”的所选顶点与其网格不匹配。</translation>
    </message>
    <message>
        <source>Joints to rebind, leaving the others&apos; shares; none means all</source>
        <translation>要重新绑定的关节，其他关节的比例不变；留空表示全部</translation>
    </message>
    <message>
        <source>list of numbers</source>
        <translation>数字列表</translation>
    </message>
    <message>
        <source>A seam opens when “%1” bends</source>
        <translation>“%1”弯曲时接缝开裂</translation>
    </message>
    <message>
        <source>Close the Seam</source>
        <translation>闭合接缝</translation>
    </message>
    <message>
        <source>“%1” moves skin far from its bone</source>
        <translation>“%1”带动了远离其骨骼的蒙皮</translation>
    </message>
    <message>
        <source>Remove Its Weight There</source>
        <translation>移除该处的权重</translation>
    </message>
    <message>
        <source>The skin stretches when “%1” bends</source>
        <translation>“%1”弯曲时蒙皮拉伸</translation>
    </message>
    <message>
        <source>Smooth Around the Joint</source>
        <translation>平滑关节周围</translation>
    </message>
    <message>
        <source>The skin collapses when “%1” bends</source>
        <translation>“%1”弯曲时蒙皮塌陷</translation>
    </message>
    <message>
        <source>Weights locked</source>
        <translation>锁定权重</translation>
    </message>
    <message>
        <source>Own radius for inverse distance; 0 is none</source>
        <translation>反距离绑定的专用半径；0 表示不使用</translation>
    </message>
    <message>
        <source>The mesh “%1” hung from what was deleted, and went with it.</source>
        <translation>网格“%1”挂在被删除的对象下，已一并删除。</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>锐化</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔和</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>硬边</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>作用范围</translation>
    </message>
    <message>
        <source>Through the volume</source>
        <translation>穿透体积</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>沿表面</translation>
    </message>
    <message>
        <source>Paint the other side too</source>
        <translation>同时绘制另一侧</translation>
    </message>
    <message>
        <source>Pen pressure of each dab</source>
        <translation>各笔触的笔压</translation>
    </message>
    <message>
        <source>Further bones for the inverse-distance brush</source>
        <translation>反距离笔刷使用的其他骨骼</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>活动范围</translation>
    </message>
    <message>
        <source>Adds a clip that bends every joint both ways about each axis, from the root outwards, to paint and check weights on.</source>
        <translation>添加一个片段，从根向外依次让每个关节绕各轴双向弯曲，以便绘制和检查权重。</translation>
    </message>
    <message>
        <source>There is no joint to bend. Build a skeleton first.</source>
        <translation>没有可弯曲的关节。请先搭建骨架。</translation>
    </message>
    <message>
        <source>An outline needs three points that are not in a line.</source>
        <translation>轮廓需要三个不共线的点。</translation>
    </message>
    <message>
        <source>A piece is chosen by a point on it.</source>
        <translation>需要用部件上的一个点来选择该部件。</translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation>选择顶点</translation>
    </message>
    <message>
        <source>Chooses the vertices that binding and painting may change, on the near and far side alike. With none chosen, all may.</source>
        <translation>选择绑定和绘制可更改的顶点，正面和背面均包括在内。未选择时，所有顶点均可更改。</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Inside an outline</source>
        <translation>轮廓内</translation>
    </message>
    <message>
        <source>A piece</source>
        <translation>一个部件</translation>
    </message>
    <message>
        <source>Those that a joint moves</source>
        <translation>受某关节带动的顶点</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩大选区</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>收缩选区</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>With those already selected</source>
        <translation>与现有选区的关系</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The outline&apos;s corners, or a point on the piece</source>
        <translation>轮廓的角点，或部件上的一个点</translation>
    </message>
    <message>
        <source>Where the outline is seen from; none is straight on</source>
        <translation>观察轮廓的位置；留空表示正对</translation>
    </message>
    <message>
        <source>Height and Facing</source>
        <translation>高度和朝向</translation>
    </message>
    <message>
        <source>Several Edits</source>
        <translation>多项编辑</translation>
    </message>
    <message>
        <source>The mesh to take weights from has no triangles.</source>
        <translation>作为权重来源的网格没有三角形。</translation>
    </message>
    <message>
        <source>“%1” is not a bound mesh.</source>
        <translation>“%1”不是已绑定的网格。</translation>
    </message>
    <message>
        <source>The new “%1” has no morph target “%2”, so any keys on it are gone.</source>
        <translation>新的“%1”没有变形目标“%2”，因此其上的关键帧已丢失。</translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation>传递权重</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>替换网格</translation>
    </message>
    <message>
        <source>Puts a file&apos;s meshes in place of bound ones, paired by name, and carries the weights over. The skeleton and clips stay.</source>
        <translation>用文件中的网格按名称替换已绑定的网格，并沿用权重。骨架和片段保持不变。</translation>
    </message>
    <message>
        <source>Meshes; none means all that are bound</source>
        <translation>网格；留空表示所有已绑定的网格</translation>
    </message>
    <message>
        <source>“%1” has no mesh to put in place of these.</source>
        <translation>“%1”中没有可用于替换的网格。</translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing.</source>
        <translation>“%1”被缩放为零。</translation>
    </message>
    <message>
        <source>The file has no mesh named “%1”, so the old one was kept. Delete it if it is no longer wanted.</source>
        <translation>文件中没有名为“%1”的网格，因此保留了旧网格。如不再需要，请将其删除。</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Gives one joint the same weight on every selected vertex, or on all.</source>
        <translation>在所选顶点或全部顶点上，为一个关节设置相同的权重。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Set Weight</source>
        <translation>设置权重</translation>
    </message>
    <message>
        <source>Sets one joint&apos;s weight on one vertex, and on those that share its place.</source>
        <translation>设置一个关节在某顶点及其重合顶点上的权重。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Vertex, counted from 0</source>
        <translation>顶点，从 0 起计</translation>
    </message>
    <message>
        <source>“%1” has no bound vertex %2.</source>
        <translation>“%1”没有已绑定的顶点 %2。</translation>
    </message>
    <message>
        <source>“%1” is hidden.</source>
        <translation>“%1”已隐藏。</translation>
    </message>
    <message>
        <source>Smooth Weights</source>
        <translation>平滑权重</translation>
    </message>
    <message>
        <source>Evens the weights of the selected vertices, or of all, with their neighbours&apos;.</source>
        <translation>使所选顶点或全部顶点的权重与相邻顶点趋于均匀。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Prune Weights</source>
        <translation>清理权重</translation>
    </message>
    <message>
        <source>Removes small weights from the selected vertices, or from all.</source>
        <translation>从所选顶点或全部顶点上移除微小的权重。</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>Limit Influences</source>
        <translation>限制影响数</translation>
    </message>
    <message>
        <source>Keeps each vertex&apos;s heaviest joints. With no vertices selected, this becomes the meshes&apos; limit for painting too.</source>
        <translation>保留每个顶点上权重最大的几个关节。未选择顶点时，此值也将成为网格在绘制时的上限。</translation>
    </message>
    <message>
        <source>That would change the locked weights of “%1”.</source>
        <translation>这会改变“%1”已锁定的权重。</translation>
    </message>
    <message>
        <source>Mirror Weights</source>
        <translation>镜像权重</translation>
    </message>
    <message>
        <source>Copies weights across the symmetry plane to the twin joints. Vertices with nothing opposite are left selected.</source>
        <translation>以对称平面将权重复制到对称关节。对侧没有对应位置的顶点将被选中。</translation>
    </message>
    <message>
        <source>The left side</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>The right side</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Sides may differ by</source>
        <translation>两侧允许的偏差</translation>
    </message>
    <message>
        <source>Some vertices have nothing opposite them (%1). They were left as they were, and are now selected.</source>
        <translation>有 %1 个顶点在对侧没有对应位置。它们保持不变，现已被选中。</translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation>移动权重</translation>
    </message>
    <message>
        <source>Hands one joint&apos;s weights to another, on the selected vertices or on all.</source>
        <translation>在所选顶点或全部顶点上，将一个关节的权重转给另一个关节。</translation>
    </message>
    <message>
        <source>It has version %1, and this Sinew reads only the number %2 there.</source>
        <translation>其版本为 %1，而当前的 Sinew 在该处只接受数字 %2。</translation>
    </message>
    <message>
        <source>An accessor has the unknown type “%1”.</source>
        <translation>某个访问器使用了未知类型“%1”。</translation>
    </message>
    <message>
        <source>A buffer view has a stride of %1 bytes, which glTF does not allow.</source>
        <translation>某个缓冲区视图的步幅为 %1 字节，glTF 不允许此值。</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>根运动</translation>
    </message>
    <message>
        <source>Name a humanoid&apos;s joints as the engine does</source>
        <translation>按引擎规范命名人形关节</translation>
    </message>
    <message>
        <source>One file for each clip</source>
        <translation>每个片段一个文件</translation>
    </message>
    <message>
        <source>Play the file back and report its worst error</source>
        <translation>回放文件并报告最大误差</translation>
    </message>
    <message>
        <source>False writes the model alone</source>
        <translation>为 false 时仅写入模型</translation>
    </message>
    <message>
        <source>For OBJ, the moment of the clip to write</source>
        <translation>导出 OBJ 时，要写入的片段时刻</translation>
    </message>
    <message>
        <source>Engine to check for; else the project&apos;s own</source>
        <translation>检查所针对的引擎；默认使用项目的设置</translation>
    </message>
    <message>
        <source>The folder to write every input into</source>
        <translation>所有输入文件的输出文件夹</translation>
    </message>
    <message>
        <source>The extension of the files in a folder; else the preset&apos;s own</source>
        <translation>文件夹中文件的扩展名；默认使用预设的扩展名</translation>
    </message>
    <message>
        <source>Files to convert at once; 0 is one for each processor</source>
        <translation>同时转换的文件数；0 表示每个处理器一个</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made: %2.</source>
        <translation>无法创建文件夹“%1”：%2。</translation>
    </message>
    <message>
        <source>%1 of %2 files were not converted.</source>
        <translation>%2 个文件中有 %1 个未转换。</translation>
    </message>
    <message>
        <source>“%1” has no export to repeat. Name the file to write.</source>
        <translation>“%1”没有可重复的导出。请指定要写入的文件。</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation>已可用于 %1。</translation>
    </message>
    <message>
        <source>The folder %1 holds no file that Sinew reads.</source>
        <translation>文件夹 %1 中没有 Sinew 可读取的文件。</translation>
    </message>
    <message>
        <source>The route, in JSON</source>
        <translation>路线，JSON 格式</translation>
    </message>
    <message>
        <source>The files, or folders of files, to make the motion from</source>
        <translation>用于生成动作的文件或文件夹</translation>
    </message>
    <message>
        <source>The model to walk; else the takes&apos; own skeleton</source>
        <translation>要行走的模型；默认使用素材自身的骨架</translation>
    </message>
    <message>
        <source>%1 has no clips, so it cannot be a take.</source>
        <translation>%1 没有片段，不能用作动捕素材。</translation>
    </message>
    <message>
        <source>Give the route with --path and the takes with --takes.</source>
        <translation>请用 --path 指定路线，用 --takes 指定动捕素材。</translation>
    </message>
    <message>
        <source>These cells do not fit in the table from here. Add frames, or copy them with their names.</source>
        <translation>从此处起，表格容纳不下这些单元格。请添加帧，或连同名称一起复制。</translation>
    </message>
    <message>
        <source>Wrote %1 frames, from “%2” on.</source>
        <translation>已写入 %1 帧，从“%2”开始。</translation>
    </message>
    <message>
        <source>The clip to draw; else the first</source>
        <translation>要渲染的片段；默认为第一个</translation>
    </message>
    <message>
        <source>A playblast needs one FILE to draw.</source>
        <translation>播放预览需要一个 FILE 用于渲染。</translation>
    </message>
    <message>
        <source>There is no clip to draw.</source>
        <translation>没有可渲染的片段。</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Frame rate; none is the clip&apos;s</source>
        <translation>帧率；留空则使用片段的帧率</translation>
    </message>
    <message>
        <source>Show the skeleton</source>
        <translation>显示骨架</translation>
    </message>
    <message>
        <source>Show the floor</source>
        <translation>显示地面</translation>
    </message>
    <message>
        <source>A playblast needs OpenGL 3.3, which this display does not offer.</source>
        <translation>播放预览需要 OpenGL 3.3，但当前显示环境不支持。</translation>
    </message>
    <message>
        <source>The frame could not be drawn.</source>
        <translation>无法渲染该帧。</translation>
    </message>
    <message>
        <source>A curve repeats too often to be written out. Shorten the clip.</source>
        <translation>某条曲线的重复次数过多，无法写出。请缩短片段。</translation>
    </message>
    <message>
        <source>The layer “%1” overrides “%2”. Key it in that layer, or mute the layer.</source>
        <translation>动画层“%1”覆盖了“%2”。请在该层中设置关键帧，或停用该层。</translation>
    </message>
    <message>
        <source>The layer “%1” does not act on “%2”: it is muted, has no weight or masks it out.</source>
        <translation>动画层“%1”对“%2”不起作用：该层已停用、权重为零，或其遮罩排除了该节点。</translation>
    </message>
    <message>
        <source>The clip lasts %1 s, which is too short for a cycle of %2 s.</source>
        <translation>片段时长为 %1 秒，不足以构成 %2 秒的周期。</translation>
    </message>
    <message>
        <source>%1 s at %2 frames a second is too much motion to work on at once. Trim it, or use a lower rate.</source>
        <translation>时长 %1 秒、帧率 %2 帧/秒的动作数据过多，无法一次处理。请修剪或降低帧率。</translation>
    </message>
    <message>
        <source>Two joint maps are for the same skeleton.</source>
        <translation>有两个关节映射对应同一骨架。</translation>
    </message>
    <message>
        <source>A joint map refers to node %1, which does not exist.</source>
        <translation>某个关节映射引用了不存在的节点 %1。</translation>
    </message>
    <message>
        <source>“%1” has no joints above it that could bend. Choose a hand, a foot or the end of a chain.</source>
        <translation>“%1”的上级没有可弯曲的关节。请选择手、脚或关节链的末端。</translation>
    </message>
    <message>
        <source>A constraint is damaged, repeated, or names a node that is missing.</source>
        <translation>某个约束已损坏、重复或引用了缺失的节点。</translation>
    </message>
    <message>
        <source>The export settings have an impossible tolerance or frame rate.</source>
        <translation>导出设置中的容差或帧率无效。</translation>
    </message>
    <message>
        <source>The layer “%1” is muted, so merging would lose its keys. Unmute or delete it.</source>
        <translation>动画层“%1”已停用，合并会丢失其关键帧。请启用或删除该层。</translation>
    </message>
    <message>
        <source>The motion library has no clips. Choose the takes to make motion from first.</source>
        <translation>动作库中没有片段。请先选择用于生成动作的素材。</translation>
    </message>
    <message>
        <source>The legs have no left and right twins, so the takes were not mirrored.</source>
        <translation>腿部没有左右对称的关节，因此未镜像素材。</translation>
    </message>
    <message>
        <source>The imported skeleton has other axes or sizes than ours. Its motion was carried over from rest pose to rest pose, which is right only if the two are alike. Otherwise use Retarget Takes in the Motion workspace.</source>
        <translation>导入的骨架在轴向或尺寸上与现有骨架不同。其动作已按两者的静止姿势转换，仅当两个静止姿势相近时结果才正确。否则请使用“动作”工作区中的“重定向素材”。</translation>
    </message>
    <message>
        <source>The imported project&apos;s IK, layers and physics were baked into its clips&apos; keys.</source>
        <translation>所导入项目的 IK、动画层和物理已烘焙为其片段的关键帧。</translation>
    </message>
    <message>
        <source>The motion library&apos;s %1 is %2, and must be from %3 to %4.</source>
        <translation>动作库的 %1 为 %2，但必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>The motion library has a clip twice.</source>
        <translation>动作库中有重复的片段。</translation>
    </message>
    <message>
        <source>The motion library names a clip that the project lacks.</source>
        <translation>动作库引用了项目中不存在的片段。</translation>
    </message>
    <message>
        <source>The physics of “%1” has a setting out of range.</source>
        <translation>“%1”的物理设置超出范围。</translation>
    </message>
    <message>
        <source>Gravity must be from %1 to %2.</source>
        <translation>重力必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>The physics refers to a node, a clip or a vertex that is not there.</source>
        <translation>物理设置引用了不存在的节点、片段或顶点。</translation>
    </message>
    <message>
        <source>“%1” did not end as it began, first of all at “%2”. Its last keys now match its first.</source>
        <translation>“%1”的首尾不一致，首先出现在“%2”。现已使其最后的关键帧与最初的关键帧一致。</translation>
    </message>
    <message>
        <source>“%1” travels in “%2”, so each cycle goes on from where the last one ended.</source>
        <translation>“%1”在“%2”中有位移，因此每个周期都会从上一周期结束处继续。</translation>
    </message>
    <message>
        <source>“%1” loops, so the keys outside its range were removed.</source>
        <translation>“%1”是循环片段，因此已移除其范围之外的关键帧。</translation>
    </message>
    <message>
        <source>The clip “%1” has damaged events, contacts or IK switches.</source>
        <translation>片段“%1”的事件、触地或 IK 切换数据已损坏。</translation>
    </message>
    <message>
        <source>The layer “%1” is damaged.</source>
        <translation>动画层“%1”已损坏。</translation>
    </message>
    <message>
        <source>The saved pose “%1” is damaged.</source>
        <translation>已保存的姿势“%1”已损坏。</translation>
    </message>
    <message>
        <source>That would make a cycle, in which each follows the next: %1. Give one of them another parent or target.</source>
        <translation>这会形成循环依赖，以下各项依次跟随下一项：%1。请为其中一项指定其他父级或目标。</translation>
    </message>
    <message>
        <source>Names that %1 would alter or mix up were changed, %2 in all: “%3” is now “%4”.</source>
        <translation>已更改会被 %1 改动或混淆的名称，共 %2 个：“%3”现为“%4”。</translation>
    </message>
    <message>
        <source>It lacks some of its clips.</source>
        <translation>文件缺少部分片段。</translation>
    </message>
    <message>
        <source>baking layers, constraints or physics</source>
        <translation>烘焙动画层、约束或物理</translation>
    </message>
    <message>
        <source>changing the skeleton or its root motion</source>
        <translation>更改骨架或其根运动</translation>
    </message>
    <message>
        <source>the engine&apos;s limit on influences</source>
        <translation>引擎的影响数上限</translation>
    </message>
    <message>
        <source>fitting the curves to the format</source>
        <translation>按格式拟合曲线</translation>
    </message>
    <message>
        <source>keeping only whole frames</source>
        <translation>仅保留整帧</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>数值舍入</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>Wrote “%1”: %2, vertices %3, clips %4, keys %5 (%6 in the project).</source>
        <translation>已写入“%1”：%2，顶点 %3 个，片段 %4 个，关键帧 %5 个（项目中为 %6 个）。</translation>
    </message>
    <message>
        <source>The worst error is %1 mm, at rest, from %2.</source>
        <translation>最大误差为 %1 mm，出现在静止姿势，源于%2。</translation>
    </message>
    <message>
        <source>The worst error is %1 mm, in “%2” at %3 s, from %4.</source>
        <translation>最大误差为 %1 mm，出现在“%2”的 %3 秒处，源于%4。</translation>
    </message>
    <message>
        <source>In a player that takes only four influences, such as three.js, it is %1 mm.</source>
        <translation>在影响数上限为 4 的播放器（如 three.js）中，误差为 %1 mm。</translation>
    </message>
    <message>
        <source>Limit the weights in the project, so that you see and paint what the engine plays.</source>
        <translation>请在项目中限制影响数，使您看到和绘制的效果与引擎中一致。</translation>
    </message>
    <message>
        <source>Fit the curves instead of baking frames, or bake more of them.</source>
        <translation>请改用曲线拟合而非逐帧烘焙，或提高烘焙帧率。</translation>
    </message>
    <message>
        <source>Keep the root motion as it is, or remove the skeleton&apos;s uneven scale first.</source>
        <translation>请将根运动保持原样，或先移除骨架的非均匀缩放。</translation>
    </message>
    <message>
        <source>Some tangents of this FBX 6 file are of an unknown kind, and were taken as automatic.</source>
        <translation>此 FBX 6 文件中部分切线的类型未知，已按自动切线处理。</translation>
    </message>
    <message>
        <source>The textures that FBX 6 gives to the polygons of “%1” were left out.</source>
        <translation>已略去 FBX 6 指定给“%1”各多边形的纹理。</translation>
    </message>
    <message>
        <source>A take has damaged keys.</source>
        <translation>某个动捕素材的关键帧已损坏。</translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that FBX 7.4 can hold. Export fewer clips to each file.</source>
        <translation>文件将超过 FBX 7.4 所能容纳的 4 GiB。请减少每个文件导出的片段。</translation>
    </message>
    <message>
        <source>It is big-endian FBX, which Sinew does not read. Export it again.</source>
        <translation>该文件是大端序 FBX，Sinew 无法读取。请重新导出。</translation>
    </message>
    <message>
        <source>It is damaged or cut short at byte %1. Export or copy it again.</source>
        <translation>文件在第 %1 字节处损坏或被截断。请重新导出或复制。</translation>
    </message>
    <message>
        <source>It is not an FBX file.</source>
        <translation>该文件不是 FBX 文件。</translation>
    </message>
    <message>
        <source>It is cut short at line %1. Export or copy it again.</source>
        <translation>文件在第 %1 行被截断。请重新导出或复制。</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which does not belong there.</source>
        <translation>第 %1 行出现了不应在此处的“%2”。</translation>
    </message>
    <message>
        <source>The list that ends on line %1 has %2 numbers, but says that it has %3.</source>
        <translation>在第 %1 行结束的列表有 %2 个数字，但声明的是 %3 个。</translation>
    </message>
    <message>
        <source>The geometric transform of “%1” flattens it and was ignored.</source>
        <translation>“%1”的几何变换会将其压扁，已忽略。</translation>
    </message>
    <message>
        <source>“%1” is %2 geometry, which was dropped. Convert it to polygons before exporting.</source>
        <translation>“%1”是 %2 几何体，已丢弃。请在导出前将其转换为多边形。</translation>
    </message>
    <message>
        <source>The constraint “%1” was dropped. Bake it into keys before exporting.</source>
        <translation>已丢弃约束“%1”。请在导出前将其烘焙为关键帧。</translation>
    </message>
    <message>
        <source>The vertex cache “%1” was dropped.</source>
        <translation>已丢弃顶点缓存“%1”。</translation>
    </message>
    <message>
        <source>It is binary FBX that was changed as if it were text. Export or copy it again.</source>
        <translation>该文件是二进制 FBX，但曾被当作文本修改。请重新导出或复制。</translation>
    </message>
    <message>
        <source>It is FBX version %1, which is too old. Export it again as FBX 2011 or later.</source>
        <translation>该文件的 FBX 版本为 %1，版本过旧。请重新导出为 FBX 2011 或更高版本。</translation>
    </message>
    <message>
        <source>It is cut short: the list of connections is missing. Export or copy it again.</source>
        <translation>文件不完整：缺少连接列表。请重新导出或复制。</translation>
    </message>
    <message>
        <source>A curve has %1 times and %2 values.</source>
        <translation>某条曲线有 %1 个时间和 %2 个值。</translation>
    </message>
    <message>
        <source>A skin has more than the limit of %1 joints.</source>
        <translation>某个蒙皮的关节数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>“%1” has %2 skin deformers; only the first is kept.</source>
        <translation>“%1”有 %2 个蒙皮变形器，仅保留了第一个。</translation>
    </message>
    <message>
        <source>“%1” has weights for a bone that the file lacks; they were dropped.</source>
        <translation>“%1”含有文件中不存在的骨骼的权重，已将其丢弃。</translation>
    </message>
    <message>
        <source>“%1” uses additive skinning; its weights were normalised.</source>
        <translation>“%1”使用叠加蒙皮，其权重已归一化。</translation>
    </message>
    <message>
        <source>The rotation of the texture “%1” was ignored.</source>
        <translation>已忽略纹理“%1”的旋转。</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 polygons of fewer than three corners, which were dropped.</source>
        <translation>网格“%1”有 %2 个多边形少于三个角，已丢弃。</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 tangled polygons, whose triangles may overlap.</source>
        <translation>网格“%1”有 %2 个自相交的多边形，其三角形可能重叠。</translation>
    </message>
    <message>
        <source>The node “%1” is among its own ancestors, or under one that is.</source>
        <translation>节点“%1”是其自身的上级，或位于这样的节点之下。</translation>
    </message>
    <message>
        <source>The node “%1” has several parents; it is kept under the first.</source>
        <translation>节点“%1”有多个父级，已将其保留在第一个父级之下。</translation>
    </message>
    <message>
        <source>“%1” asks for quaternion interpolation; its Euler curves are played as they are.</source>
        <translation>“%1”要求使用四元数插值，但其欧拉曲线将按原样播放。</translation>
    </message>
    <message>
        <source>“%1” has scale inheritance that is only approximated under an unevenly scaled ancestor.</source>
        <translation>“%1”的缩放继承方式在非均匀缩放的上级之下只能近似处理。</translation>
    </message>
    <message>
        <source>The take “%1” animates “%2”, which a clip cannot hold.</source>
        <translation>动捕素材“%1”含有“%2”的动画，片段无法保存此类动画。</translation>
    </message>
    <message>
        <source>The events of “%1” are damaged and were dropped.</source>
        <translation>“%1”的事件已损坏，已丢弃。</translation>
    </message>
    <message>
        <source>The file&apos;s unit makes no sense, so centimetres were taken.</source>
        <translation>文件的单位无效，已按厘米处理。</translation>
    </message>
    <message>
        <source>The file&apos;s axes make no sense, so Y was taken as up.</source>
        <translation>文件的坐标轴无效，已按 Y 轴向上处理。</translation>
    </message>
    <message>
        <source>There is no mesh and no skeleton to export.</source>
        <translation>没有可导出的网格或骨架。</translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since it is not a whole image.</source>
        <translation>纹理“%1”不是完整的图像，已略去。</translation>
    </message>
    <message>
        <source>The texture “%1” is %2, which Unity and Unreal do not read from FBX.</source>
        <translation>纹理“%1”的格式为 %2，Unity 和 Unreal 无法从 FBX 中读取此格式。</translation>
    </message>
    <message>
        <source>FBX cannot mirror the texture “%1”, so it repeats.</source>
        <translation>FBX 无法镜像平铺纹理“%1”，已改为重复平铺。</translation>
    </message>
    <message>
        <source>The lines and points of “%1” were left out, since an FBX mesh holds only polygons.</source>
        <translation>FBX 网格只能保存多边形，已略去“%1”的线和点。</translation>
    </message>
    <message>
        <source>The clip “%1” is longer than FBX can hold.</source>
        <translation>片段“%1”的长度超出了 FBX 的上限。</translation>
    </message>
    <message>
        <source>This is not a copy of keys. Select some keys and copy them first.</source>
        <translation>这不是复制的关键帧。请先选择并复制关键帧。</translation>
    </message>
    <message>
        <source>It needs a “speed” from %1 to %2 metres a second.</source>
        <translation>需要“speed”，其值应在 %1 到 %2 米/秒之间。</translation>
    </message>
    <message>
        <source>It needs “points”: a list of at least two places [x, z], in metres.</source>
        <translation>需要“points”：至少含两个位置 [x, z] 的列表，单位为米。</translation>
    </message>
    <message>
        <source>“smooth” must be true or false.</source>
        <translation>“smooth”必须为 true 或 false。</translation>
    </message>
    <message>
        <source>Point %1 is not two numbers [x, z].</source>
        <translation>点 %1 不是 [x, z] 形式的两个数字。</translation>
    </message>
    <message>
        <source>Cannot read the path %1. %2</source>
        <translation>无法读取路径 %1。%2</translation>
    </message>
    <message>
        <source>It holds a number that is too large for OBJ.</source>
        <translation>其中有数值过大，超出了 OBJ 的范围。</translation>
    </message>
    <message>
        <source>The image “%1” is damaged and was left out.</source>
        <translation>图像“%1”已损坏，已略去。</translation>
    </message>
    <message>
        <source>OBJ holds only meshes, and there are none.</source>
        <translation>OBJ 只能保存网格，但当前没有网格。</translation>
    </message>
    <message>
        <source>“%1” could not be played back. %2</source>
        <translation>无法回放“%1”。%2</translation>
    </message>
    <message>
        <source>The Unity and Unreal presets need FBX. Name the file .fbx, or choose another preset.</source>
        <translation>Unity 和 Unreal 预设需要 FBX。请使用 .fbx 扩展名，或选择其他预设。</translation>
    </message>
    <message>
        <source>“%1” exceeds the tolerance of %2 mm. %3 %4</source>
        <translation>“%1”超出了 %2 mm 的容差。%3%4</translation>
    </message>
    <message>
        <source>There is no skeleton to move. Open or import a character first.</source>
        <translation>没有可驱动的骨架。请先打开或导入角色。</translation>
    </message>
    <message>
        <source>No clip of the library has %1 s of motion without a glitch. Add longer takes.</source>
        <translation>动作库中没有片段含有连续 %1 秒无跳变的动作。请添加更长的素材。</translation>
    </message>
    <message>
        <source>With a library of this size, timed poses can span at most %1 s. Make the clip in parts.</source>
        <translation>以当前动作库的规模，定时姿势最多只能跨越 %1 秒。请分段生成片段。</translation>
    </message>
    <message>
        <source>The path would take %1 s, and a clip is made for at most %2 s. Shorten it, or raise its speed.</source>
        <translation>走完该路径需要 %1 秒，而生成的片段最长为 %2 秒。请缩短路径或提高速度。</translation>
    </message>
    <message>
        <source>The path needs at least two different points. Draw it on the floor first.</source>
        <translation>路径至少需要两个不同的点。请先在地面上绘制路径。</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>重采样</translation>
    </message>
    <message>
        <source>Smooth Motion</source>
        <translation>平滑动作</translation>
    </message>
    <message>
        <source>Takes the jitter out of the given joints, or of all, and keys them on every frame.</source>
        <translation>消除指定关节或全部关节的抖动，并为其逐帧设置关键帧。</translation>
    </message>
    <message>
        <source>Width of the blur</source>
        <translation>平滑窗口宽度</translation>
    </message>
    <message>
        <source>Mend Glitches</source>
        <translation>修复跳变</translation>
    </message>
    <message>
        <source>Finds the frames on which joints jump as no body can, and bridges them.</source>
        <translation>找出关节出现不自然跳变的帧，并平滑衔接。</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>“%1” has no glitches.</source>
        <translation>“%1”没有跳变。</translation>
    </message>
    <message>
        <source>Mended frames %1 to %2, at “%3”.</source>
        <translation>已修复“%3”处的第 %1 到 %2 帧。</translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation>去除校准帧</translation>
    </message>
    <message>
        <source>Starts a clip a frame later if its first frame is a pose by itself, such as a T-pose.</source>
        <translation>如果片段的第一帧是孤立的姿势（如 T 姿势），则使片段推后一帧开始。</translation>
    </message>
    <message>
        <source>“%1” does not begin with a calibration pose.</source>
        <translation>“%1”并非以校准姿势开头。</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>精简关键帧</translation>
    </message>
    <message>
        <source>Fits curves with few keys that keep every joint, and the skin, within a distance of where they were.</source>
        <translation>用少量关键帧拟合曲线，使每个关节和蒙皮的偏差都保持在指定距离以内。</translation>
    </message>
    <message>
        <source>Clips; all if none is given</source>
        <translation>片段；未指定则为全部</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Keep turns as cubic quaternion keys, as glTF does</source>
        <translation>像 glTF 那样，将旋转保留为三次四元数关键帧</translation>
    </message>
    <message>
        <source>There are no clips.</source>
        <translation>没有片段。</translation>
    </message>
    <message>
        <source>Kept %1 of %2 keys (%3 percent). The largest error is %4 mm.</source>
        <translation>保留了 %2 个关键帧中的 %1 个（%3%）。最大误差为 %4 mm。</translation>
    </message>
    <message>
        <source>There is nothing that the clip could move.</source>
        <translation>没有可由该片段驱动的对象。</translation>
    </message>
    <message>
        <source>What the layers and IK of “%1” played is now in its keys, so they were switched off.</source>
        <translation>“%1”的动画层和 IK 效果已写入其关键帧，因此已将它们关闭。</translation>
    </message>
    <message>
        <source>The skeleton has no legs that Sinew can find.</source>
        <translation>Sinew 未能在骨架中识别出腿部。</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation>检测触地</translation>
    </message>
    <message>
        <source>Finds when each foot is planted, in place of the clip&apos;s present contacts.</source>
        <translation>检测每只脚触地的时段，并替换片段现有的触地标记。</translation>
    </message>
    <message>
        <source>No foot stands still in “%1”. For a walk on the spot, mark the contacts by hand.</source>
        <translation>“%1”中没有静止不动的脚。对于原地行走，请手动标记触地。</translation>
    </message>
    <message>
        <source>Set Contact</source>
        <translation>设置触地</translation>
    </message>
    <message>
        <source>Marks a foot as planted or as free for a time. Lock Feet then holds it.</source>
        <translation>将某只脚在一段时间内标记为触地或离地，之后可用“锁定脚部”将其固定。</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Planted</source>
        <translation>触地</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>锁定脚部</translation>
    </message>
    <message>
        <source>Holds each foot in place and on the floor during its contacts, which are detected if the clip has none.</source>
        <translation>在触地期间将每只脚固定在地面原位。如果片段没有触地标记，则自动检测。</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation>制作循环</translation>
    </message>
    <message>
        <source>Adds a looping clip: the best cycle of this one, straightened, with its seam closed and its feet held.</source>
        <translation>添加一个循环片段：取此片段中的最佳周期，校直方向、闭合接缝并锁定脚部。</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>原地</translation>
    </message>
    <message>
        <source>Find the best cycle</source>
        <translation>查找最佳周期</translation>
    </message>
    <message>
        <source>Shortest cycle</source>
        <translation>最短周期</translation>
    </message>
    <message>
        <source>Longest cycle</source>
        <translation>最长周期</translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation>锁定触地的脚</translation>
    </message>
    <message>
        <source>“%1” has too few frames to make a loop of.</source>
        <translation>“%1”的帧数太少，无法制作循环。</translation>
    </message>
    <message>
        <source>“%1” is frames %2 to %3, and travels %4 m a cycle.</source>
        <translation>“%1”取自第 %2 到 %3 帧，每周期位移 %4 m。</translation>
    </message>
    <message>
        <source>Join Clips</source>
        <translation>衔接片段</translation>
    </message>
    <message>
        <source>Adds a clip that plays one and fades into another, which is turned and moved to go on from it.</source>
        <translation>添加一个片段，先播放一个片段再淡入另一个；后者会经旋转和移动以接续前者。</translation>
    </message>
    <message>
        <source>First clip</source>
        <translation>第一个片段</translation>
    </message>
    <message>
        <source>Second clip</source>
        <translation>第二个片段</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>交叉淡化</translation>
    </message>
    <message>
        <source>Most to cut from each for a better match</source>
        <translation>为更好地匹配，各片段最多可剪去的时长</translation>
    </message>
    <message>
        <source>“%1” began with a calibration pose, which was left out.</source>
        <translation>“%1”以校准姿势开头，已略去该姿势。</translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2. If that is a fault of the capture, use Mend Glitches.</source>
        <translation>“%1”在第 %2 帧附近有跳变。如果这是动捕的瑕疵，请使用“修复跳变”。</translation>
    </message>
    <message>
        <source>%1 joints were given, and %2 to drive them. Give one for each.</source>
        <translation>指定了 %1 个关节，但驱动关节有 %2 个。请一一对应。</translation>
    </message>
    <message>
        <source>“%1” holds no motion.</source>
        <translation>“%1”中没有动作。</translation>
    </message>
    <message>
        <source>The joint map names “%1”, and the take has no such joint.</source>
        <translation>关节映射引用了“%1”，但素材中没有该关节。</translation>
    </message>
    <message>
        <source>The joint map “%1” cannot be used.</source>
        <translation>无法使用关节映射“%1”。</translation>
    </message>
    <message>
        <source>It needs a member “joints” that gives a name for each joint of the character.</source>
        <translation>需要“joints”成员，为角色的每个关节给出对应的名称。</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on the character, as new clips. Corrections to the joint map are remembered for takes with the same skeleton.</source>
        <translation>将 BVH、FBX 或 glTF 文件中的动作作为新片段应用到角色上。对关节映射的修正会被记住，并用于骨架相同的素材。</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Further takes</source>
        <translation>其他素材</translation>
    </message>
    <message>
        <source>Only the takes&apos; clips of these names</source>
        <translation>仅使用素材中具有这些名称的片段</translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation>关节映射</translation>
    </message>
    <message>
        <source>Joints of the character to pair by hand</source>
        <translation>要手动配对的角色关节</translation>
    </message>
    <message>
        <source>For each, the take&apos;s joint that drives it; empty for none</source>
        <translation>驱动各关节的素材关节；留空表示无</translation>
    </message>
    <message>
        <source>Use the corrections that the project remembers</source>
        <translation>使用项目中记住的修正</translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation>从角色所在位置开始</translation>
    </message>
    <message>
        <source>“%1” cannot be retargeted.</source>
        <translation>无法重定向“%1”。</translation>
    </message>
    <message>
        <source>The takes have no clip named “%1”.</source>
        <translation>素材中没有名为“%1”的片段。</translation>
    </message>
    <message>
        <source>Changes a clip&apos;s name, range, frame rate or looping. Its keys keep their times.</source>
        <translation>更改片段的名称、范围、帧率或循环设置。其关键帧的时间保持不变。</translation>
    </message>
    <message>
        <source>Keep the end keys linked</source>
        <translation>保持首尾关键帧联动</translation>
    </message>
    <message>
        <source>The model is %1 m across, so its unit is probably wrong.</source>
        <translation>模型尺寸为 %1 m，其单位可能有误。</translation>
    </message>
    <message>
        <source>Scale by %1</source>
        <translation>缩放为 %1 倍</translation>
    </message>
    <message>
        <source>The skeleton has %1 roots, such as “%2” and “%3”.</source>
        <translation>骨架有 %1 个根，如“%2”和“%3”。</translation>
    </message>
    <message>
        <source>Add a Root Joint</source>
        <translation>添加根关节</translation>
    </message>
    <message>
        <source>Remove the Scale</source>
        <translation>移除缩放</translation>
    </message>
    <message>
        <source>Joints from “%1” down are sheared or scaled unevenly, %2 in all.</source>
        <translation>“%1”及其下级中共有 %2 个关节带有切变或非均匀缩放。</translation>
    </message>
    <message>
        <source>Joints from “%1” down have a scale other than 1, %2 in all.</source>
        <translation>“%1”及其下级中共有 %2 个关节的缩放不为 1。</translation>
    </message>
    <message>
        <source>“%1” is unweighted, so it stays behind when the skeleton moves.</source>
        <translation>“%1”没有权重，因此不会随骨架移动。</translation>
    </message>
    <message>
        <source>Bind It</source>
        <translation>绑定该网格</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” seem to be unweighted: they follow its first joint from afar.</source>
        <translation>“%2”有 %1 个顶点似乎没有权重：它们跟随着远处的第一个关节。</translation>
    </message>
    <message>
        <source>Bind Them</source>
        <translation>绑定这些顶点</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that the engine plays.</source>
        <translation>“%2”有 %1 个顶点的影响数超过了引擎支持的 %3。</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that many players take.</source>
        <translation>“%2”有 %1 个顶点的影响数超过了许多播放器支持的 %3。</translation>
    </message>
    <message>
        <source>Limit to %1</source>
        <translation>限制为 %1</translation>
    </message>
    <message>
        <source>These humanoid bones are missing: %1.</source>
        <translation>缺少以下人形骨骼：%1。</translation>
    </message>
    <message>
        <source>The arms rest %1° from a T-pose. For a humanoid avatar, use Enforce T-Pose in Unity.</source>
        <translation>静止时手臂与 T 姿势相差 %1°。如需用作人形 Avatar，请在 Unity 中使用 Enforce T-Pose。</translation>
    </message>
    <message>
        <source>Move It to the Root</source>
        <translation>移到根骨骼</translation>
    </message>
    <message>
        <source>The loop “%1” jumps where it starts over, most of all at “%2”.</source>
        <translation>循环“%1”在重新开始时有跳变，以“%2”处最为明显。</translation>
    </message>
    <message>
        <source>Close the Loop</source>
        <translation>闭合循环</translation>
    </message>
    <message>
        <source>Fit the Curves</source>
        <translation>拟合曲线</translation>
    </message>
    <message>
        <source>Add Root Joint</source>
        <translation>添加根关节</translation>
    </message>
    <message>
        <source>Adds one joint above all the others, at the origin. Nothing moves.</source>
        <translation>在原点添加一个关节，作为所有其他关节的上级。所有对象的位置保持不变。</translation>
    </message>
    <message>
        <source>There are no joints. Add a skeleton first.</source>
        <translation>没有关节。请先添加骨架。</translation>
    </message>
    <message>
        <source>Remove Joint Scale</source>
        <translation>移除关节缩放</translation>
    </message>
    <message>
        <source>Gives every joint a scale of 1 and no shear. The character keeps its size and its stride.</source>
        <translation>将每个关节的缩放设为 1 并去除切变。角色的尺寸和步幅保持不变。</translation>
    </message>
    <message>
        <source>Bind Unweighted Vertices</source>
        <translation>绑定无权重的顶点</translation>
    </message>
    <message>
        <source>Binds the vertices that came without weights, and leaves all others as they are.</source>
        <translation>绑定原本没有权重的顶点，其他顶点保持不变。</translation>
    </message>
    <message>
        <source>Every vertex of the bound meshes has weights.</source>
        <translation>已绑定网格的所有顶点都有权重。</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>闭合循环</translation>
    </message>
    <message>
        <source>Makes a clip loop, and spreads any difference between its ends over its whole length. A walk keeps its stride.</source>
        <translation>使片段循环，并将首尾差异分摊到整个片段。行走的步幅保持不变。</translation>
    </message>
    <message>
        <source>Any glTF player</source>
        <translation>任意 glTF 播放器</translation>
    </message>
    <message>
        <source>On the root bone</source>
        <translation>置于根骨骼</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Change Export Settings</source>
        <translation>更改导出设置</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>How far the skin may stray; 0 goes by its size</source>
        <translation>蒙皮允许的偏差；0 表示按尺寸确定</translation>
    </message>
    <message>
        <source>Rate of baked keys; 0 fits the curves</source>
        <translation>烘焙关键帧的帧率；0 表示拟合曲线</translation>
    </message>
    <message>
        <source>Clips to export</source>
        <translation>要导出的片段</translation>
    </message>
    <message>
        <source>Clips to leave out</source>
        <translation>要排除的片段</translation>
    </message>
    <message>
        <source>The file to export to, from the project&apos;s folder</source>
        <translation>导出的目标文件，相对于项目所在文件夹</translation>
    </message>
    <message>
        <source>%1, in metres a second</source>
        <translation>%1，单位为米/秒</translation>
    </message>
    <message>
        <source>%1, in kilograms</source>
        <translation>%1，单位为千克</translation>
    </message>
    <message>
        <source>list of clip names or ids</source>
        <translation>片段名称或 ID 列表</translation>
    </message>
    <message>
        <source>list of texts</source>
        <translation>文本列表</translation>
    </message>
    <message>
        <source>Only one node&apos;s keys can be pasted onto others, and these are from %1.</source>
        <translation>只有单个节点的关键帧才能粘贴到其他节点，而这些关键帧来自 %1 个节点。</translation>
    </message>
    <message>
        <source>Nodes that are not here got no keys: %1, first of all “%2”.</source>
        <translation>有 %1 个节点在此不存在，未获得关键帧，其中第一个是“%2”。</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>缩放关键帧</translation>
    </message>
    <message>
        <source>Stretches keys in time about a pivot, and in value about their middle.</source>
        <translation>以轴心为基准缩放关键帧的时间，以其中间值为基准缩放关键帧的值。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Times as long</source>
        <translation>时间倍数</translation>
    </message>
    <message>
        <source>Times as high</source>
        <translation>值倍数</translation>
    </message>
    <message>
        <source>Put keys on whole frames</source>
        <translation>将关键帧置于整帧</translation>
    </message>
    <message>
        <source>Keys cannot be scaled to no time at all.</source>
        <translation>不能将关键帧的时长缩放为零。</translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation>吸附关键帧到整帧</translation>
    </message>
    <message>
        <source>Puts each key on its nearest frame.</source>
        <translation>将每个关键帧移到最近的整帧。</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>创建关键帧副本</translation>
    </message>
    <message>
        <source>Repeats keys at another time, or on the other side.</source>
        <translation>在其他时间或另一侧重复关键帧。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>粘贴关键帧</translation>
    </message>
    <message>
        <source>Puts copied keys into a clip, in place of those that lie under them.</source>
        <translation>将复制的关键帧放入片段，替换该范围内原有的关键帧。</translation>
    </message>
    <message>
        <source>The keys, as the editor copies them</source>
        <translation>关键帧，采用编辑器复制时的格式</translation>
    </message>
    <message>
        <source>Time of the first key</source>
        <translation>第一个关键帧的时间</translation>
    </message>
    <message>
        <source>Other nodes to paste onto</source>
        <translation>要粘贴到的其他节点</translation>
    </message>
    <message>
        <source>This is not a key table. Each row needs a node, a channel such as turn.x, and values.</source>
        <translation>这不是关键帧表。每行都需要节点、通道（如 turn.x）和值。</translation>
    </message>
    <message>
        <source>“%1” has a comma where other numbers have a point. Write it without separators for thousands.</source>
        <translation>“%1”使用了逗号，而其他数字使用的是小数点。请勿使用千位分隔符。</translation>
    </message>
    <message>
        <source>“%1” has no frame number above it.</source>
        <translation>“%1”上方没有帧号。</translation>
    </message>
    <message>
        <source>Set Key Values</source>
        <translation>批量设置关键帧值</translation>
    </message>
    <message>
        <source>Adds, changes and clears many keys at once. Turns are in degrees.</source>
        <translation>一次添加、更改和清除多个关键帧。旋转以度为单位。</translation>
    </message>
    <message>
        <source>A value for each, or one for all</source>
        <translation>每个关键帧一个值，或全部共用一个值</translation>
    </message>
    <message>
        <source>Keys to clear</source>
        <translation>要清除的关键帧</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数字。</translation>
    </message>
    <message>
        <source>There are %1 values for %2 keys.</source>
        <translation>有 %2 个关键帧，但值有 %1 个。</translation>
    </message>
    <message>
        <source>The key at %1 s needs a channel.</source>
        <translation>%1 秒处的关键帧需要指定通道。</translation>
    </message>
    <message>
        <source>Paste Key Table</source>
        <translation>粘贴关键帧表</translation>
    </message>
    <message>
        <source>Sets keys from a table: a row of frames, then rows of a node, a channel and values. A blank cell clears its key.</source>
        <translation>按表格设置关键帧：首行为帧号，其后每行为节点、通道和值。空白单元格会清除对应的关键帧。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The table needs its row of frame numbers at the top.</source>
        <translation>表格顶部需要一行帧号。</translation>
    </message>
    <message>
        <source>Row %1 of the table: %2</source>
        <translation>表格第 %1 行：%2</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Cycle onward</source>
        <translation>累进循环</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translation>插入关键帧</translation>
    </message>
    <message>
        <source>Adds keys to curves without changing their shape.</source>
        <translation>在曲线上添加关键帧，而不改变其形状。</translation>
    </message>
    <message>
        <source>“%1” has no such curve to add a key to.</source>
        <translation>“%1”没有该曲线，无法添加关键帧。</translation>
    </message>
    <message>
        <source>Ease Keys</source>
        <translation>设置关键帧缓动</translation>
    </message>
    <message>
        <source>Shapes the spans from the first given key of a curve to the last, or the one after a lone key.</source>
        <translation>调整曲线上第一个到最后一个指定关键帧之间的曲线段；仅指定一个关键帧时调整其后的一段。</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Slow start and stop</source>
        <translation>缓入缓出</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>Slow stop</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>Very slow start</source>
        <translation>强缓入</translation>
    </message>
    <message>
        <source>Very slow stop</source>
        <translation>强缓出</translation>
    </message>
    <message>
        <source>Anticipate</source>
        <translation>预备</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>过冲</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translation>设置外插</translation>
    </message>
    <message>
        <source>Sets what curves do before their first key and after their last.</source>
        <translation>设置曲线在第一个关键帧之前和最后一个关键帧之后的行为。</translation>
    </message>
    <message>
        <source>Keys whose curves to change</source>
        <translation>要更改其曲线的关键帧</translation>
    </message>
    <message>
        <source>Nodes whose curves to change</source>
        <translation>要更改其曲线的节点</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>“%1” loops, so its curves cycle. Turn looping off first.</source>
        <translation>“%1”是循环片段，因此其曲线会循环。请先关闭循环。</translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation>欧拉过滤器</translation>
    </message>
    <message>
        <source>Removes flips and needless whole turns from rotation curves. Each key keeps its pose.</source>
        <translation>消除旋转曲线中的翻转和多余的整圈旋转。各关键帧的姿势保持不变。</translation>
    </message>
    <message>
        <source>Nodes, or none for all</source>
        <translation>节点；留空表示全部</translation>
    </message>
    <message>
        <source>No rotation flips.</source>
        <translation>没有翻转的旋转。</translation>
    </message>
    <message>
        <source>Rotations that no longer flip: %1.</source>
        <translation>已消除翻转的旋转：%1 个。</translation>
    </message>
    <message>
        <source>Set Rotation Form</source>
        <translation>设置旋转形式</translation>
    </message>
    <message>
        <source>Makes rotations Euler curves that play the same, or joins their poses by slerp.</source>
        <translation>将旋转转为播放效果相同的欧拉曲线，或用球面插值连接各姿势。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation>欧拉曲线</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>球面插值</translation>
    </message>
    <message>
        <source>Between their keys, the rotations changed by up to %1°.</source>
        <translation>关键帧之间的旋转最多改变了 %1°。</translation>
    </message>
    <message>
        <source>Event, counted from 0</source>
        <translation>事件，从 0 起计</translation>
    </message>
    <message>
        <source>“%1” has no event %2.</source>
        <translation>“%1”没有事件 %2。</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>创建片段副本</translation>
    </message>
    <message>
        <source>Adds a copy of a clip after the others.</source>
        <translation>在现有片段之后添加某个片段的副本。</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>修剪片段</translation>
    </message>
    <message>
        <source>Removes all that lies outside a clip&apos;s range. The motion inside stays as it is.</source>
        <translation>移除片段范围之外的所有内容。范围内的动作保持不变。</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>新起点</translation>
    </message>
    <message>
        <source>New end</source>
        <translation>新终点</translation>
    </message>
    <message>
        <source>“%1” is no longer one cycle, so it no longer loops.</source>
        <translation>“%1”已不再是一个完整周期，因此不再循环。</translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation>反转片段</translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation>镜像片段</translation>
    </message>
    <message>
        <source>Swaps left and right in a clip, and in the names of its events.</source>
        <translation>将片段及其事件名称中的左右互换。</translation>
    </message>
    <message>
        <source>Retime Clip</source>
        <translation>调整片段时间</translation>
    </message>
    <message>
        <source>Stretches a clip to a new length or speed, or moves it to another first frame.</source>
        <translation>将片段伸缩到新的长度或速度，或将其移到其他起始帧。</translation>
    </message>
    <message>
        <source>Length in frames</source>
        <translation>长度（帧）</translation>
    </message>
    <message>
        <source>Or times as fast</source>
        <translation>或速度倍数</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Give a length or a speed, not both.</source>
        <translation>请指定长度或速度，不能同时指定。</translation>
    </message>
    <message>
        <source>“%1” has no length to stretch.</source>
        <translation>“%1”的长度为零，无法伸缩。</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Names a moment of a clip, such as a footstep, for a game to act on.</source>
        <translation>为片段中的某个时刻（如落脚）命名，供游戏响应。</translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation>更改事件</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>删除事件</translation>
    </message>
    <message>
        <source>Deletes an event from a clip.</source>
        <translation>从片段中删除事件。</translation>
    </message>
    <message>
        <source>Count the height in halves of each curve&apos;s range</source>
        <translation>值增量以各曲线值域的一半为单位</translation>
    </message>
    <message>
        <source>“%1” follows its skeleton. Make one of its joints the ball, or unbind it.</source>
        <translation>“%1”跟随其骨架。请将其某个关节设为球，或解除绑定。</translation>
    </message>
    <message>
        <source>“%1” cannot hold “%2”: it is part of it, or is scaled to nothing.</source>
        <translation>“%1”无法持有“%2”：它是后者的一部分，或被缩放为零。</translation>
    </message>
    <message>
        <source>Set Ball</source>
        <translation>设置球</translation>
    </message>
    <message>
        <source>Makes a node a ball, or changes it. It moves by itself in the clips that throw it.</source>
        <translation>将节点设为球，或更改其设置。在抛出它的片段中，它会自行运动。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>橡胶</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木头</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <translation>沙包</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>Rolling drag</source>
        <translation>滚动阻力</translation>
    </message>
    <message>
        <source>Throw Ball</source>
        <translation>抛球</translation>
    </message>
    <message>
        <source>Lets a node go as a ball at a time in a clip, or changes how. Until then it follows a hand, if it has one, or else its own animation.</source>
        <translation>在片段的某个时刻将节点作为球抛出，或更改抛出方式。在此之前，它跟随持球的手；若没有，则播放自身的动画。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>脱手</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Add the hand&apos;s velocity</source>
        <translation>叠加手的速度</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>Held by nothing</source>
        <translation>无持有者</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>添加球</translation>
    </message>
    <message>
        <source>Adds a sphere that is a ball, and drops it or throws it from a hand.</source>
        <translation>添加一个可模拟的球，使其自由下落或从手中抛出。</translation>
    </message>
    <message>
        <source>Set Collider</source>
        <translation>设置碰撞体</translation>
    </message>
    <message>
        <source>Gives a node a sphere, capsule or plane that springs and balls cannot pass, or changes it. A new one is fitted to the node&apos;s mesh or skin.</source>
        <translation>为节点添加弹簧和球无法穿过的球体、胶囊体或平面，或更改其设置。新碰撞体会适配节点的网格或蒙皮。</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>适配碰撞体</translation>
    </message>
    <message>
        <source>Fits a sphere or capsule to the skin of each joint, going by its weights. Without joints named, it fits the whole body but its springs and smallest parts.</source>
        <translation>根据权重，为每个关节的蒙皮适配球体或胶囊体。未指定关节时适配全身，弹簧和最细小的部位除外。</translation>
    </message>
    <message>
        <source>There is no skin to fit colliders to. Bind a mesh first.</source>
        <translation>没有可适配碰撞体的蒙皮。请先绑定网格。</translation>
    </message>
    <message>
        <source>Colliders fitted: %1.</source>
        <translation>已适配 %1 个碰撞体。</translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation>添加斜坡</translation>
    </message>
    <message>
        <source>Adds a sloping board that balls roll down.</source>
        <translation>添加一块可供球滚下的斜板。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶端</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底端</translation>
    </message>
    <message>
        <source>The bottom of a ramp cannot be straight under its top.</source>
        <translation>斜坡的底端不能位于顶端的正下方。</translation>
    </message>
    <message>
        <source>“%1” has no surface to ripple.</source>
        <translation>“%1”没有可产生涟漪的表面。</translation>
    </message>
    <message>
        <source>Set Ripples</source>
        <translation>设置涟漪</translation>
    </message>
    <message>
        <source>Lets pokes and impacts send waves over a mesh, or changes how they travel.</source>
        <translation>使戳动和撞击在网格上激起波纹，或更改波纹的传播方式。</translation>
    </message>
    <message>
        <source>Belly</source>
        <translation>肚子</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>果冻</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>紧实度</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>撞击</translation>
    </message>
    <message>
        <source>Ripple everywhere</source>
        <translation>整体产生涟漪</translation>
    </message>
    <message>
        <source>Paint Ripple Mask</source>
        <translation>绘制涟漪遮罩</translation>
    </message>
    <message>
        <source>Paints or erases where a mesh ripples. The first stroke that paints leaves the rest still.</source>
        <translation>绘制或擦除网格上产生涟漪的区域。画下第一笔后，其余区域将保持静止。</translation>
    </message>
    <message>
        <source>Dabs</source>
        <translation>笔触</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>戳动</translation>
    </message>
    <message>
        <source>Dents a mesh at a time in a clip, which makes it ripple.</source>
        <translation>在片段的某个时刻将网格戳出凹陷，从而产生涟漪。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The poke is outside the ripple mask of “%1”.</source>
        <translation>此次戳动位于“%1”的涟漪遮罩之外。</translation>
    </message>
    <message>
        <source>Change Poke</source>
        <translation>更改戳动</translation>
    </message>
    <message>
        <source>Changes or removes one of a mesh&apos;s pokes in a clip, counted from 0 in order of time.</source>
        <translation>更改或移除网格在片段中的某次戳动，按时间顺序从 0 起计。</translation>
    </message>
    <message>
        <source>“%1” has no poke %2 in “%3”.</source>
        <translation>“%1”在“%3”中没有戳动 %2。</translation>
    </message>
    <message>
        <source>Set World</source>
        <translation>设置世界</translation>
    </message>
    <message>
        <source>Sets gravity, in metres a second squared, the floor, and how balls are stepped.</source>
        <translation>设置重力（米/秒²）、地面以及球的积分方法。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Solid floor</source>
        <translation>实体地面</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>积分方法</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半隐式欧拉</translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <translation>前向欧拉</translation>
    </message>
    <message>
        <source>Simulate Clip</source>
        <translation>模拟片段</translation>
    </message>
    <message>
        <source>Turns physics on or off in one clip. Baking turns it off.</source>
        <translation>开启或关闭某个片段的物理模拟。烘焙后会自动关闭。</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>启用模拟</translation>
    </message>
    <message>
        <source>Remove Physics</source>
        <translation>移除物理</translation>
    </message>
    <message>
        <source>Takes one kind of physics from nodes. A throw is taken from one clip.</source>
        <translation>从节点上移除某一类物理效果。抛掷仅从一个片段中移除。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>抛掷</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>烘焙物理</translation>
    </message>
    <message>
        <source>Turns a clip&apos;s springs and balls into keys and its ripples into morph targets, reports the error, and stops simulating the clip. The usual tolerance is 1 mm in 2 m of model.</source>
        <translation>将片段中的弹簧和球转为关键帧、涟漪转为变形目标，报告误差，并停止模拟该片段。默认容差为每 2 m 模型尺寸 1 mm。</translation>
    </message>
    <message>
        <source>Nothing is simulated in “%1”.</source>
        <translation>“%1”中没有模拟对象。</translation>
    </message>
    <message>
        <source>“%1” no longer loops, since a ball does not end where it began.</source>
        <translation>“%1”不再循环，因为有球的终点与起点不一致。</translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm. New morph targets: %3.</source>
        <translation>已烘焙“%1”，误差在 %2 mm 以内。新增变形目标：%3 个。</translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm.</source>
        <translation>已烘焙“%1”，误差在 %2 mm 以内。</translation>
    </message>
    <message>
        <source>The bake strays further than the tolerance of %1 mm. A constraint may still act on a simulated joint, or the clip may scale a rippling mesh.</source>
        <translation>烘焙偏差超出了 %1 mm 的容差。可能仍有约束作用于被模拟的关节，或片段缩放了带涟漪的网格。</translation>
    </message>
    <message>
        <source>Set Spring</source>
        <translation>设置弹簧</translation>
    </message>
    <message>
        <source>Makes joints swing after their animation in every clip, or changes how they do.</source>
        <translation>使关节在所有片段中随动画滞后摆动，或更改其摆动方式。</translation>
    </message>
    <message>
        <source>With the joints under them</source>
        <translation>连同下级关节</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾巴</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>耳朵</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>披风</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>触角</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation>角度限制</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>“%1” cannot follow itself.</source>
        <translation>“%1”不能跟随自身。</translation>
    </message>
    <message>
        <source>“%1” has no such constraint.</source>
        <translation>“%1”没有该约束。</translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation>添加瞄准</translation>
    </message>
    <message>
        <source>Makes a node point at another, or at a new control in front of it.</source>
        <translation>使节点指向另一个节点，或指向其前方的新控制器。</translation>
    </message>
    <message>
        <source>Target; none adds a control</source>
        <translation>目标；留空则添加控制器</translation>
    </message>
    <message>
        <source>The node&apos;s own axis that points</source>
        <translation>节点自身用于瞄准的轴</translation>
    </message>
    <message>
        <source>Share Rotation</source>
        <translation>分担旋转</translation>
    </message>
    <message>
        <source>Makes a joint, such as a twist bone, turn by a part of another&apos;s turn.</source>
        <translation>使关节（如扭转骨骼）按比例跟随另一关节旋转。</translation>
    </message>
    <message>
        <source>The joint that it follows</source>
        <translation>所跟随的关节</translation>
    </message>
    <message>
        <source>Share; below 0 turns against it</source>
        <translation>分担比例；小于 0 时反向旋转</translation>
    </message>
    <message>
        <source>Only the twist about the bone</source>
        <translation>仅绕骨骼轴的扭转</translation>
    </message>
    <message>
        <source>Switch Parent</source>
        <translation>切换父级</translation>
    </message>
    <message>
        <source>From a time on, makes a node follow another node or the world, without a jump.</source>
        <translation>从某个时刻起，使节点跟随另一节点或世界，且不产生跳变。</translation>
    </message>
    <message>
        <source>What it follows; none is the world</source>
        <translation>跟随的对象；留空表示世界</translation>
    </message>
    <message>
        <source>Key Constraint</source>
        <translation>设置约束关键帧</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IK 混合</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>脚部滚动</translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation>瞄准权重</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分担</translation>
    </message>
    <message>
        <source>Remove Constraint</source>
        <translation>移除约束</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Other parents</source>
        <translation>其他父级</translation>
    </message>
    <message>
        <source>“%1” is no part of an IK chain.</source>
        <translation>“%1”不属于任何 IK 链。</translation>
    </message>
    <message>
        <source>“%1” is already in the IK chain of “%2”.</source>
        <translation>“%1”已在“%2”的 IK 链中。</translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation>添加 IK</translation>
    </message>
    <message>
        <source>Gives a hand or a foot a target and a pole, with a foot roll for a leg; or the end of any other chain a target.</source>
        <translation>为手或脚添加目标和极向量，腿部还带有脚部滚动；或为其他关节链的末端添加目标。</translation>
    </message>
    <message>
        <source>Hands, feet or other ends</source>
        <translation>手、脚或其他末端</translation>
    </message>
    <message>
        <source>Joints that bend; 0 finds the limb</source>
        <translation>弯曲的关节数；0 表示自动识别肢体</translation>
    </message>
    <message>
        <source>Clip to turn it on in, keeping the motion</source>
        <translation>要在其中启用的片段，动作保持不变</translation>
    </message>
    <message>
        <source>Change IK</source>
        <translation>更改 IK</translation>
    </message>
    <message>
        <source>Changes how an IK chain is solved.</source>
        <translation>更改 IK 链的解算方式。</translation>
    </message>
    <message>
        <source>A control or joint of the chain</source>
        <translation>链上的控制器或关节</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>解算器</translation>
    </message>
    <message>
        <source>Two bones</source>
        <translation>双骨骼</translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation>阻尼最小二乘</translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation>雅可比转置</translation>
    </message>
    <message>
        <source>The end turns with the target</source>
        <translation>末端随目标旋转</translation>
    </message>
    <message>
        <source>Share of the reach that is eased into</source>
        <translation>伸展范围中减速段的比例</translation>
    </message>
    <message>
        <source>The chain of “%1” does not have two bones.</source>
        <translation>“%1”所在的链不是双骨骼链。</translation>
    </message>
    <message>
        <source>Switch IK and FK</source>
        <translation>切换 IK 和 FK</translation>
    </message>
    <message>
        <source>Keys a limb over to IK or to FK at a time, with its controls and joints matched so that nothing moves.</source>
        <translation>在某个时刻用关键帧将肢体切换到 IK 或 FK，并对齐控制器和关节，使姿势保持不变。</translation>
    </message>
    <message>
        <source>To IK rather than to FK</source>
        <translation>切换到 IK 而非 FK</translation>
    </message>
    <message>
        <source>Remove IK</source>
        <translation>移除 IK</translation>
    </message>
    <message>
        <source>Deletes a chain&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation>将链上控制器的效果烘焙为关节自身的关键帧，然后删除控制器。</translation>
    </message>
    <message>
        <source>Bake the motion into the joints</source>
        <translation>将动作烘焙到关节</translation>
    </message>
    <message>
        <source>“%1” is a clip, not a layer. Name a layer as Clip/Layer.</source>
        <translation>“%1”是片段，不是动画层。请以“片段/层”的形式指定动画层。</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加层</translation>
    </message>
    <message>
        <source>Adds an empty layer on top of a clip, for keys that correct or replace its motion.</source>
        <translation>在片段的最上方添加一个空动画层，用于存放修正或替换其动作的关键帧。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>更改层</translation>
    </message>
    <message>
        <source>Changes a layer&apos;s name, mode, weight or place, or mutes it.</source>
        <translation>更改动画层的名称、模式、权重或顺序，或将其停用。</translation>
    </message>
    <message>
        <source>Layer, as Clip/Layer</source>
        <translation>动画层，格式为“片段/层”</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Places to move up</source>
        <translation>上移的层数</translation>
    </message>
    <message>
        <source>Mask Layer</source>
        <translation>设置层遮罩</translation>
    </message>
    <message>
        <source>Lets a layer act only on the given nodes or, for none, on all.</source>
        <translation>使动画层仅作用于指定节点；未指定时作用于全部节点。</translation>
    </message>
    <message>
        <source>Merge Layer Down</source>
        <translation>向下合并层</translation>
    </message>
    <message>
        <source>Merges a layer into the one under it, or into the clip&apos;s own keys, keeping the motion.</source>
        <translation>将动画层合并到其下一层或片段自身的关键帧中，动作保持不变。</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>删除层</translation>
    </message>
    <message>
        <source>Deletes a layer with its keys.</source>
        <translation>删除动画层及其关键帧。</translation>
    </message>
    <message>
        <source>IK holds “%1”. Move its target or pole, or switch the limb to FK.</source>
        <translation>“%1”由 IK 控制。请移动其目标或极向量，或将肢体切换到 FK。</translation>
    </message>
    <message>
        <source>This changes a pose or keys, not the rest pose.</source>
        <translation>此操作更改的是姿势或关键帧，而不是静止姿势。</translation>
    </message>
    <message>
        <source>There is no saved pose named “%1”.</source>
        <translation>没有名为“%1”的已保存姿势。</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>粘贴姿势</translation>
    </message>
    <message>
        <source>Gives nodes, or their twins on the other side, these offsets, turns and scales.</source>
        <translation>将这些偏移、旋转和缩放应用到节点，或其另一侧的对称节点。</translation>
    </message>
    <message>
        <source>Each node&apos;s offset</source>
        <translation>各节点的偏移</translation>
    </message>
    <message>
        <source>Each node&apos;s turn, in the order XYZ</source>
        <translation>各节点的旋转，顺序为 XYZ</translation>
    </message>
    <message>
        <source>Each node&apos;s scale</source>
        <translation>各节点的缩放</translation>
    </message>
    <message>
        <source>Each node&apos;s foot roll</source>
        <translation>各节点的脚部滚动</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation>保存姿势</translation>
    </message>
    <message>
        <source>Adds the pose of the given nodes, or of every joint and control, to the pose library.</source>
        <translation>将指定节点或所有关节和控制器的姿势添加到姿势库。</translation>
    </message>
    <message>
        <source>There is no joint to save the pose of.</source>
        <translation>没有可保存姿势的关节。</translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation>应用姿势</translation>
    </message>
    <message>
        <source>Blends a pose from the library into the present one.</source>
        <translation>将姿势库中的姿势混合到当前姿势。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Only these nodes</source>
        <translation>仅限这些节点</translation>
    </message>
    <message>
        <source>Rename Pose</source>
        <translation>重命名姿势</translation>
    </message>
    <message>
        <source>Renames a pose in the library.</source>
        <translation>重命名姿势库中的姿势。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Delete Pose</source>
        <translation>删除姿势</translation>
    </message>
    <message>
        <source>Removes a pose from the library.</source>
        <translation>从姿势库中移除姿势。</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>中间帧</translation>
    </message>
    <message>
        <source>Poses each node a share of the way from its previous key to its next.</source>
        <translation>按比例将每个节点摆在其上一个和下一个关键帧之间。</translation>
    </message>
    <message>
        <source>A breakdown needs a key before this frame and a key after it.</source>
        <translation>中间帧要求此帧前后各有一个关键帧。</translation>
    </message>
    <message>
        <source>Drag Joint</source>
        <translation>拖动关节</translation>
    </message>
    <message>
        <source>Bends the joints above each node, within their limits, to bring it to a place in the world.</source>
        <translation>在限制范围内弯曲各节点的上级关节，使节点到达世界空间中的指定位置。</translation>
    </message>
    <message>
        <source>Where each goes</source>
        <translation>各节点的目标位置</translation>
    </message>
    <message>
        <source>Joints that bend; 0 goes up to the branch</source>
        <translation>弯曲的关节数；0 表示直到分支处</translation>
    </message>
    <message>
        <source>Keep each node&apos;s orientation</source>
        <translation>保持各节点的朝向</translation>
    </message>
    <message>
        <source>Give one position for each node, and each node once.</source>
        <translation>请为每个节点指定一个位置，且节点不要重复。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Makes joints, such as feet, stay where they are while the body is posed: their limbs bend instead.</source>
        <translation>为身体摆姿势时，使关节（如脚）保持在原位，改由其肢体弯曲。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>A key there would not show: its layer is muted or masked, or another overrides it.</source>
        <translation>该处的关键帧不会生效：其所在的层已停用、被遮罩排除或被其他层覆盖。</translation>
    </message>
    <message>
        <source>“%1” is a layer, and this needs a whole clip.</source>
        <translation>“%1”是动画层，而此操作需要完整的片段。</translation>
    </message>
    <message>
        <source>Choose Library Clips</source>
        <translation>选择动作库片段</translation>
    </message>
    <message>
        <source>Chooses the clips that new motion is made from.</source>
        <translation>选择用于生成新动作的片段。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Every clip</source>
        <translation>所有片段</translation>
    </message>
    <message>
        <source>Tune Motion Library</source>
        <translation>调整动作库</translation>
    </message>
    <message>
        <source>Changes how the motion graph and motion matching use the library.</source>
        <translation>更改运动图和运动匹配使用动作库的方式。</translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation>添加镜像副本</translation>
    </message>
    <message>
        <source>Greatest difference at a transition, in leg lengths</source>
        <translation>过渡处的最大差异，以腿长为单位</translation>
    </message>
    <message>
        <source>How far matching looks ahead</source>
        <translation>匹配的前瞻时长</translation>
    </message>
    <message>
        <source>Turning added to the takes in a second</source>
        <translation>每秒在素材之外追加的转向</translation>
    </message>
    <message>
        <source>Weight of foot positions</source>
        <translation>脚部位置的权重</translation>
    </message>
    <message>
        <source>Weight of foot velocities</source>
        <translation>脚部速度的权重</translation>
    </message>
    <message>
        <source>Weight of hip velocity</source>
        <translation>髋部速度的权重</translation>
    </message>
    <message>
        <source>Weight of future positions</source>
        <translation>未来位置的权重</translation>
    </message>
    <message>
        <source>Weight of future headings</source>
        <translation>未来朝向的权重</translation>
    </message>
    <message>
        <source>Forbid or Allow Transition</source>
        <translation>禁用或允许过渡</translation>
    </message>
    <message>
        <source>Keeps the motion graph from going from one moment of a take to another, or allows it again.</source>
        <translation>禁止运动图从素材的某个时刻过渡到另一时刻，或重新允许该过渡。</translation>
    </message>
    <message>
        <source>Clip that it leaves</source>
        <translation>来源片段</translation>
    </message>
    <message>
        <source>Time at which it leaves</source>
        <translation>离开的时间</translation>
    </message>
    <message>
        <source>It leaves the mirrored copy</source>
        <translation>从镜像副本离开</translation>
    </message>
    <message>
        <source>Clip that it enters</source>
        <translation>目标片段</translation>
    </message>
    <message>
        <source>Time at which it enters</source>
        <translation>进入的时间</translation>
    </message>
    <message>
        <source>It enters the mirrored copy</source>
        <translation>进入镜像副本</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Edit Path</source>
        <translation>编辑路径</translation>
    </message>
    <message>
        <source>Sets the path on the floor that new motion follows, or whose points it visits.</source>
        <translation>设置地面上的路径，新动作将沿其行进或途经其各点。</translation>
    </message>
    <message>
        <source>A curve, not straight lines</source>
        <translation>使用曲线而非直线</translation>
    </message>
    <message>
        <source>Edit Wanted Poses</source>
        <translation>编辑目标姿势</translation>
    </message>
    <message>
        <source>Sets the poses that new motion passes through, each a moment of any clip.</source>
        <translation>设置新动作要经过的姿势，每个姿势可取自任意片段的某个时刻。</translation>
    </message>
    <message>
        <source>Clip of each pose</source>
        <translation>各姿势所在的片段</translation>
    </message>
    <message>
        <source>Time of each pose in its clip</source>
        <translation>各姿势在其片段中的时间</translation>
    </message>
    <message>
        <source>Time of each pose in the new clip</source>
        <translation>各姿势在新片段中的时间</translation>
    </message>
    <message>
        <source>Each pose needs a clip and a time, but there are %1 clips, %2 times and %3 arrivals.</source>
        <translation>每个姿势都需要片段和时间，但现有 %1 个片段、%2 个时间和 %3 个到达时间。</translation>
    </message>
    <message>
        <source>Pose %1 is wanted at %2 s, which is not after the pose before it.</source>
        <translation>姿势 %1 的到达时间为 %2 秒，不晚于前一个姿势。</translation>
    </message>
    <message>
        <source>No take has such a pose. Add one that does.</source>
        <translation>没有素材包含这样的姿势。请添加包含该姿势的素材。</translation>
    </message>
    <message>
        <source>A take has it, but in a dead end of the graph. Raise the threshold, or add takes that lead to it and on from it.</source>
        <translation>有素材包含该姿势，但它位于运动图的死路中。请提高阈值，或添加能进入和离开该姿势的素材。</translation>
    </message>
    <message>
        <source>The transitions around it are too rough. Lower the threshold, or add takes.</source>
        <translation>其前后的过渡过于生硬。请降低阈值或添加素材。</translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from the pose before, and %2 s to the next.</source>
        <translation>素材包含该姿势，但无法按时到达：从前一个姿势到此需要 %1 秒，到下一个姿势需要 %2 秒。</translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from pose %2 to pose %3.</source>
        <translation>素材包含该姿势，但无法按时到达：从姿势 %2 到姿势 %3 需要 %1 秒。</translation>
    </message>
    <message>
        <source>Pass Through Poses</source>
        <translation>依次经过姿势</translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that passes through the wanted poses in order.</source>
        <translation>用运动图生成依次经过各目标姿势的片段。</translation>
    </message>
    <message>
        <source>Reach each at its time</source>
        <translation>按时到达各姿势</translation>
    </message>
    <message>
        <source>Add at least two poses to pass through first.</source>
        <translation>请先添加至少两个要经过的姿势。</translation>
    </message>
    <message>
        <source>The graph has no motion at all that fits between the poses&apos; times. Set them further apart, or add takes.</source>
        <translation>运动图中没有任何动作能放入各姿势的时间间隔。请加大间隔或添加素材。</translation>
    </message>
    <message>
        <source>Pose %1 cannot be reached: at %2 s the best attempt&apos;s joints are %3 m off. %4</source>
        <translation>无法到达姿势 %1：最佳结果的关节在 %2 秒处仍偏差 %3 m。%4</translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and its joints come within %3 m of every pose.</source>
        <translation>“%1”时长 %2 秒，其关节与各姿势的偏差均在 %3 m 以内。</translation>
    </message>
    <message>
        <source>No take keeps up %1 m/s; the nearest is %2 m/s. Add takes at that speed, or change it.</source>
        <translation>没有素材能保持 %1 m/s 的速度，最接近的是 %2 m/s。请添加该速度的素材，或更改速度。</translation>
    </message>
    <message>
        <source>It turns left by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation>路径需要每秒左转 %1°，而素材在 %2 m/s 时最多只能转 %3°。请添加转弯更急的素材、放缓弯道或加大辅助转向。</translation>
    </message>
    <message>
        <source>It turns right by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation>路径需要每秒右转 %1°，而素材在 %2 m/s 时最多只能转 %3°。请添加转弯更急的素材、放缓弯道或加大辅助转向。</translation>
    </message>
    <message>
        <source>The graph does not join such takes closely enough. Raise the threshold, or add takes.</source>
        <translation>运动图中这类素材的连接不够紧密。请提高阈值或添加素材。</translation>
    </message>
    <message>
        <source>Such takes do not follow each other closely enough. Add takes, or look further ahead.</source>
        <translation>这类素材之间的衔接不够紧密。请添加素材或加大前瞻。</translation>
    </message>
    <message>
        <source>Follow Path</source>
        <translation>沿路径行进</translation>
    </message>
    <message>
        <source>Makes a clip from the motion library that follows the path at its speed.</source>
        <translation>用动作库生成按设定速度沿路径行进的片段。</translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation>运动匹配</translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation>运动图</translation>
    </message>
    <message>
        <source>“%1” takes %2 s. It is %3 m from the path on average, and misses it by at most %4 m.</source>
        <translation>“%1”时长 %2 秒，与路径的平均偏差为 %3 m，最大偏差为 %4 m。</translation>
    </message>
    <message>
        <source>The takes cannot follow this path: the best attempt misses it by %1 m, %2 m from its start, and takes %3 s for %4 s. %5</source>
        <translation>素材无法沿此路径行进：最佳结果在距起点 %2 m 处偏离 %1 m，用时 %3 秒（预期为 %4 秒）。%5</translation>
    </message>
    <message>
        <source>Visit Places</source>
        <translation>途经各地点</translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that visits the path&apos;s points in order, by any way.</source>
        <translation>用运动图生成依次途经各路径点的片段，路线不限。</translation>
    </message>
    <message>
        <source>How near counts as there</source>
        <translation>多近即算作到达</translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and comes within %3 m of every place.</source>
        <translation>“%1”时长 %2 秒，与各地点的偏差均在 %3 m 以内。</translation>
    </message>
    <message>
        <source>The takes cannot reach every place: the best attempt misses place %1 by %2 m. At %3 m/s they turn by at most %4° a second to the left and %5° to the right. Add turns, raise the threshold or allow more steering.</source>
        <translation>素材无法到达所有地点：最佳结果与地点 %1 相差 %2 m。在 %3 m/s 时，素材每秒最多左转 %4°、右转 %5°。请添加转弯素材、提高阈值或加大辅助转向。</translation>
    </message>
    <message>
        <source>Record Drive</source>
        <translation>录制操控</translation>
    </message>
    <message>
        <source>Makes a clip by motion matching from a player&apos;s controls: velocities, each held for a time.</source>
        <translation>根据玩家的操控输入（一系列速度，各持续一段时间），通过运动匹配生成片段。</translation>
    </message>
    <message>
        <source>Wanted velocities</source>
        <translation>期望速度</translation>
    </message>
    <message>
        <source>How long each is held</source>
        <translation>各速度的持续时间</translation>
    </message>
    <message>
        <source>Start of the recording</source>
        <translation>录制的起点</translation>
    </message>
    <message>
        <source>Each velocity needs a duration, but there are %1 velocities and %2 durations.</source>
        <translation>每个速度都需要持续时间，但现有 %1 个速度和 %2 个持续时间。</translation>
    </message>
    <message>
        <source>A recording lasts from one frame to %1 s, and this one would last %2 s.</source>
        <translation>录制时长须在一帧到 %1 秒之间，而此次录制将长达 %2 秒。</translation>
    </message>
    <message>
        <source>The library has no usable transition at a threshold of %1 leg lengths. The best loop needs %2: raise the threshold, or add takes that repeat a stride.</source>
        <translation>阈值为 %1 倍腿长时，动作库中没有可用的过渡。最佳循环需要 %2：请提高阈值，或添加含重复步态的素材。</translation>
    </message>
    <message>
        <source>The library has no usable transition, because all that close a loop are forbidden. Allow some again, or add takes.</source>
        <translation>动作库中没有可用的过渡，因为能构成循环的过渡均已禁用。请重新允许部分过渡，或添加素材。</translation>
    </message>
    <message>
        <source>The library has no usable transition: no take comes back to within %1 leg lengths of an earlier pose with the same feet planted. Add takes that hold a whole stride or more.</source>
        <translation>动作库中没有可用的过渡：没有素材能在触地脚相同的情况下，回到与先前姿势相差 %1 倍腿长以内的姿势。请添加至少包含一个完整步态周期的素材。</translation>
    </message>
    <message>
        <source>Fail rather than keep a best attempt</source>
        <translation>未达要求时报错，而不保留最佳结果</translation>
    </message>
    <message>
        <source>The ripples of “%1” need more than %2 morph targets to stay within %3 m. Raise the tolerance or the damping.</source>
        <translation>要使“%1”的涟漪误差保持在 %3 m 以内，所需的变形目标将超过 %2 个。请提高容差或阻尼。</translation>
    </message>
    <message>
        <source>The character has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation>未能在角色中识别出以下关节：%1。请在关节映射中指定。</translation>
    </message>
    <message>
        <source>The take has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation>未能在素材中识别出以下关节：%1。请在关节映射中指定。</translation>
    </message>
    <message>
        <source>The character lies down at rest. Open it again and give its up axis.</source>
        <translation>角色在静止姿势下是躺倒的。请重新打开并指定其向上轴。</translation>
    </message>
    <message>
        <source>The take has nothing like the chains that end in: %1. Pair the joints in the joint map.</source>
        <translation>素材中没有与末端为以下关节的链相似的部分：%1。请在关节映射中配对关节。</translation>
    </message>
    <message>
        <source>The character has no skeleton. Build one first, or use Auto-rig.</source>
        <translation>角色没有骨架。请先搭建骨架，或使用“自动装配”。</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>Joint&apos;s position</source>
        <translation>关节位置</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Towards the next key</source>
        <translation>偏向下一关键帧</translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation>运行操作脚本</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>添加到选择</translation>
    </message>
    <message>
        <source>Take from the selection</source>
        <translation>从选择中移除</translation>
    </message>
    <message>
        <source>Fox, ready to rig</source>
        <translation>狐狸（待装配）</translation>
    </message>
    <message>
        <source>A character with no skeleton, for you to rig, bind, animate and export.</source>
        <translation>一个没有骨架的角色，供您装配、绑定、制作动画并导出。</translation>
    </message>
    <message>
        <source>Fox, animated</source>
        <translation>狐狸（带动画）</translation>
    </message>
    <message>
        <source>The same character with IK feet, a spring tail and three clips.</source>
        <translation>同一角色，带有 IK 脚部、弹簧尾巴和三个片段。</translation>
    </message>
    <message>
        <source>Arm and ball</source>
        <translation>机械臂与球</translation>
    </message>
    <message>
        <source>A two-link arm on a table picks up a ball and bounces it into a tray.</source>
        <translation>桌上的两连杆机械臂拾起一个球，使其弹入托盘。</translation>
    </message>
    <message>
        <source>There is no sample “%1”. The samples are: %2.</source>
        <translation>没有示例“%1”。可用的示例有：%2。</translation>
    </message>
    <message>
        <source>Index %1 is outside “%2”, whose length is %3.</source>
        <translation>索引 %1 超出了“%2”的范围，其长度为 %3。</translation>
    </message>
    <message>
        <source>The time is not a number.</source>
        <translation>时间不是数字。</translation>
    </message>
    <message>
        <source>There is no option named “%1” here.</source>
        <translation>此处没有名为“%1”的选项。</translation>
    </message>
    <message>
        <source>The take “%1” has keys out of order, which were dropped.</source>
        <translation>素材“%1”含有顺序错误的关键帧，已将其丢弃。</translation>
    </message>
    <message>
        <source>The take “%1” has tangent velocities, which were ignored.</source>
        <translation>素材“%1”含有切线速度，已将其忽略。</translation>
    </message>
    <message>
        <source>The take “%1” has a bias on automatic tangents, which was ignored.</source>
        <translation>素材“%1”的自动切线带有偏置，已将其忽略。</translation>
    </message>
    <message>
        <source>The take “%1” has mirrored or counted extrapolation, which became a plain cycle.</source>
        <translation>素材“%1”含有镜像或限定次数的外插，已改为普通循环。</translation>
    </message>
    <message>
        <source>Write only these clips</source>
        <translation>仅写入这些片段</translation>
    </message>
    <message>
        <source>The imported skeleton is the project&apos;s at another size or facing, and was made to match.</source>
        <translation>导入的骨架与项目的骨架相同，只是大小或朝向不同，已将其调整为一致。</translation>
    </message>
    <message>
        <source>Hidden and unselected too</source>
        <translation>包括隐藏和未选中的部分</translation>
    </message>
    <message>
        <source>Unreal takes root motion only from a root bone, and these clips travel on the hips: %1.</source>
        <translation>Unreal 只从根骨骼获取根运动，而以下片段的位移在髋部上：%1。</translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation>没有“%1”命令。是否想输入“%2”？</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”命令。</translation>
    </message>
    <message>
        <source>Standard output cannot be written, so the results are incomplete.</source>
        <translation>无法写入标准输出，因此结果不完整。</translation>
    </message>
    <message>
        <source>“%1” would replace one of the inputs. Choose another name or folder.</source>
        <translation>“%1”会替换一个输入文件。请选择其他名称或文件夹。</translation>
    </message>
    <message>
        <source>“%1” is also a file of “%2”. Rename one of them, or convert them into separate folders.</source>
        <translation>“%1”也是“%2”的文件。请重命名其中一个，或转换到不同的文件夹。</translation>
    </message>
    <message>
        <source>“%1” lies outside the project&apos;s folder and was not written by Sinew, so it was left alone. To replace it, give it as OUT.</source>
        <translation>“%1”位于项目文件夹之外且不是 Sinew 写入的，因此未作改动。要替换它，请将其指定为 OUT。</translation>
    </message>
    <message>
        <source>Encoding of the takes&apos; text, such as shift_jis; else UTF-8</source>
        <translation>素材的文本编码，如 shift_jis；否则为 UTF-8</translation>
    </message>
    <message>
        <source>Wrote “%1”.</source>
        <translation>已写入“%1”。</translation>
    </message>
    <message>
        <source>The imported project&apos;s springs (%1) were added, and swing in every clip.</source>
        <translation>已添加导入项目的弹簧（%1），它们会在每个片段中摆动。</translation>
    </message>
    <message>
        <source>The painted vertices of “%1” do not fit its mesh.</source>
        <translation>“%1”的已绘制顶点与其网格不符。</translation>
    </message>
    <message>
        <source>The file refers to “%1”, which it lacks; what needs that was dropped.</source>
        <translation>文件引用了其中没有的“%1”；依赖它的内容已舍弃。</translation>
    </message>
    <message>
        <source>The morph targets of “%1” were dropped, since Assimp cannot read them from Collada. To keep them, export the model as glTF or FBX.</source>
        <translation>Assimp 无法从 Collada 读取变形目标，因此舍弃了“%1”的变形目标。要保留它们，请将模型导出为 glTF 或 FBX。</translation>
    </message>
    <message>
        <source>A mesh takes its positions from “%1”, which the file lacks. Export it again, as glTF or FBX if you can.</source>
        <translation>某个网格的位置取自“%1”，但文件中没有它。请重新导出，尽量使用 glTF 或 FBX。</translation>
    </message>
    <message>
        <source>The material file “%1” was left out. %2</source>
        <translation>已略去材质文件“%1”。%2</translation>
    </message>
    <message>
        <source>The previous version of “%1” is kept as “%2”.</source>
        <translation>“%1”的上一个版本保留为“%2”。</translation>
    </message>
    <message>
        <source>“%1” was an input, and has been replaced. It is kept as “%2”.</source>
        <translation>“%1”是输入文件，已被替换。原文件保留为“%2”。</translation>
    </message>
    <message>
        <source>“%1” was not written by Sinew, and has been replaced. It is kept as “%2”.</source>
        <translation>“%1”不是 Sinew 写入的，已被替换。原文件保留为“%2”。</translation>
    </message>
    <message>
        <source>The name “%1” is not %2 text. Give the file&apos;s encoding with --encoding, such as windows-1252, shift_jis or gbk.</source>
        <translation>名称“%1”不是 %2 文本。请用 --encoding 指定文件的编码，如 windows-1252、shift_jis 或 gbk。</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”. Usual ones are utf-8, windows-1252, shift_jis and gbk.</source>
        <translation>没有名为“%1”的编码。常用的有 utf-8、windows-1252、shift_jis 和 gbk。</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>“%1”不是 UTF-8 文本。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The group “%1” was removed, and its extras that clash with those of “%2” were left out.</source>
        <translation>已移除组“%1”，其与“%2”冲突的 extras 已略去。</translation>
    </message>
    <message>
        <source>Slow what moves fastest there, or raise the tolerance if this error will not show.</source>
        <translation>请放慢该处运动最快的部分；如果这个误差看不出来，也可以提高容差。</translation>
    </message>
    <message>
        <source>The vertices that follow “%1” were given to a new joint, “%2”, so that root motion leaves them in place.</source>
        <translation>跟随“%1”的顶点已交给新关节“%2”，这样根运动不会移动它们。</translation>
    </message>
    <message>
        <source>“%1” is a skin under an animated transform. Only its joints move it, as in game engines.</source>
        <translation>“%1”是位于动画变换之下的蒙皮。与游戏引擎中一样，只有其关节会移动它。</translation>
    </message>
    <message>
        <source>The material variants of “%1” were left out, since FBX has no place for them.</source>
        <translation>FBX 无法保存材质变体，因此略去了“%1”的材质变体。</translation>
    </message>
    <message>
        <source>The extras of the primitives of “%1” were left out, since FBX has no place for them.</source>
        <translation>FBX 无法保存图元的 extras，因此略去了“%1”的这些内容。</translation>
    </message>
    <message>
        <source>The attribute %1 of “%2” was left out, since %3 has no place for it.</source>
        <translation>%3 无法保存属性 %1，因此略去了“%2”的该属性。</translation>
    </message>
    <message>
        <source>“%1” was bound in another pose than the other meshes, so it follows bones of its own, such as “%2”.</source>
        <translation>“%1”的绑定姿势与其他网格不同，因此它跟随自己的骨骼，如“%2”。</translation>
    </message>
    <message>
        <source>“%1” was bound with an uneven scale, which readers of FBX play in ways of their own. The receipt does not cover that. Remove the joints&apos; scale first.</source>
        <translation>“%1”是在非均匀缩放下绑定的，各 FBX 读取器的播放方式不同。报告不涵盖这一点。请先移除关节的缩放。</translation>
    </message>
    <message>
        <source>“%1” states no unit. One unit was taken as %2 m, which makes it %3 m tall. If that is wrong, give the unit with --unit.</source>
        <translation>“%1”未注明单位。一个单位按 %2 m 处理，高度因此为 %3 m。如有误，请用 --unit 指定单位。</translation>
    </message>
    <message>
        <source>“%1” seems to lie on its back. If Z is up in it, give --up +z.</source>
        <translation>“%1”似乎是躺着的。如果其中 Z 轴朝上，请指定 --up +z。</translation>
    </message>
    <message>
        <source>“%1” states its own unit, so the one given was not used. To change its size, use Height and Facing (the operation “stand”).</source>
        <translation>“%1”注明了自己的单位，因此未使用所给的单位。要改变其大小，请使用“高度和朝向”（操作“stand”）。</translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read. It has all the nodes that the others have.</source>
        <translation>只读取了文件的主场景。它包含其他场景的所有节点。</translation>
    </message>
    <message>
        <source>“%1” is the name of a project or a model. Give the motion database a name of its own, such as one that ends in .smdb.</source>
        <translation>“%1”是项目或模型的名称。请为运动数据库另取名称，例如以 .smdb 结尾。</translation>
    </message>
    <message>
        <source>The texture “%1” of “%2” was left out, since OBJ has no place for it.</source>
        <translation>OBJ 无法保存“%2”的纹理“%1”，因此已略去。</translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder, so “%2” was taken in its place. To read it, name it or its folder with --allow-path.</source>
        <translation>“%1”位于模型文件夹之外，因此改用了“%2”。要读取它，请用 --allow-path 指定该文件或其文件夹。</translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder. To read it, name it or its folder with --allow-path.</source>
        <translation>“%1”位于模型文件夹之外。要读取它，请用 --allow-path 指定该文件或其文件夹。</translation>
    </message>
    <message>
        <source>The pose that is not keyed, on “%1” and %2 more, was left out. Key it in a clip, or keep it in a project or an OBJ.</source>
        <translation>“%1”及另外 %2 个节点上未设关键帧的姿势已略去。请在片段中为其设置关键帧，或保存到项目或 OBJ 中。</translation>
    </message>
    <message>
        <source>Makes meshes follow the skeleton, replacing their weights but for locked joints and painted or unselected vertices.</source>
        <translation>让网格跟随骨架并替换其权重，锁定的关节以及已绘制或未选中的顶点除外。</translation>
    </message>
    <message>
        <source>Keep painted weights</source>
        <translation>保留已绘制的权重</translation>
    </message>
    <message>
        <source>Gives a clip another frame rate, with a linear key on every frame. It plays at the same speed, but a loop is stretched to the nearest whole frame.</source>
        <translation>为片段设置另一种帧率，每帧一个线性关键帧。播放速度不变，但循环会伸缩到最接近的整数帧。</translation>
    </message>
    <message>
        <source>“%1” was %2 frames long at that rate, and now loops in %3.</source>
        <translation>“%1”在该帧率下长 %2 帧，现在以 %3 帧循环。</translation>
    </message>
    <message>
        <source>The skin that follows “%1” stays behind where the hips travel: %2. Stop that joint from taking skin weight, and bind again.</source>
        <translation>髋部移动时，跟随“%1”的蒙皮会留在原地：%2。请让该关节不接受权重，然后重新绑定。</translation>
    </message>
    <message>
        <source>“%1” fails the export check. %2</source>
        <translation>“%1”未通过导出检查。%2</translation>
    </message>
    <message>
        <source>Encoding of its text, such as shift_jis; else UTF-8</source>
        <translation>文本编码，如 shift_jis；否则为 UTF-8</translation>
    </message>
    <message>
        <source>Files or folders outside the model&apos;s own that its textures and data may come from</source>
        <translation>允许从中读取纹理和数据的、模型文件夹之外的文件或文件夹</translation>
    </message>
    <message>
        <source>Point a childless parent&apos;s Y axis at it, unless that is oriented, bound or keyed</source>
        <translation>让没有子级的父级的 Y 轴指向它，除非父级已定向、已绑定或已有关键帧</translation>
    </message>
    <message>
        <source>Makes a clip play backwards within its range. Its throws and pokes are baked first.</source>
        <translation>让片段在其范围内倒放。其中的抛掷和戳动会先被烘焙。</translation>
    </message>
    <message>
        <source>The weights that “%1” came with were replaced. To keep some, lock their joints or select the vertices to bind.</source>
        <translation>“%1”自带的权重已被替换。要保留一部分，请锁定其关节，或选择要绑定的顶点。</translation>
    </message>
    <message>
        <source>The painted vertices of “%1” (%2) kept their weights. Turn off “Keep painted weights” to bind those too.</source>
        <translation>“%1”的已绘制顶点（%2）保留了权重。要一并绑定，请关闭“保留已绘制的权重”。</translation>
    </message>
    <message>
        <source>“%1” has IK already.</source>
        <translation>“%1”已有 IK。</translation>
    </message>
    <message>
        <source>Each node&apos;s IK blend, 0 or 1; none means as in the clip</source>
        <translation>每个节点的 IK 混合，0 或 1；不指定则与片段相同</translation>
    </message>
    <message>
        <source>Give one offset, turn, scale, roll and blend for each node, or none at all.</source>
        <translation>请为每个节点各给出一个偏移、旋转、缩放、滚动和混合，或者都不给。</translation>
    </message>
    <message>
        <source>Position; none is the parent&apos;s</source>
        <translation>位置；不指定则为父级的位置</translation>
    </message>
    <message>
        <source>It is a link to another of the files to write.</source>
        <translation>它是指向另一个待写入文件的链接。</translation>
    </message>
    <message>
        <source>No file was changed, because “%1” failed. %2</source>
        <translation>由于“%1”失败，没有更改任何文件。%2</translation>
    </message>
    <message>
        <source>The export set “%1” has no file yet, and was passed over.</source>
        <translation>导出集“%1”尚未指定文件，已跳过。</translation>
    </message>
    <message>
        <source>Write only this export set</source>
        <translation>仅写入此导出集</translation>
    </message>
    <message>
        <source>It has no character.</source>
        <translation>其中没有角色。</translation>
    </message>
    <message>
        <source>The character “%1” is damaged.</source>
        <translation>角色“%1”已损坏。</translation>
    </message>
    <message>
        <source>In “%1”, at frame %2: %3</source>
        <translation>在“%1”的第 %2 帧：%3</translation>
    </message>
    <message>
        <source>There is no character with the id %1.</source>
        <translation>没有 ID 为 %1 的角色。</translation>
    </message>
    <message>
        <source>The export sets are damaged.</source>
        <translation>导出集已损坏。</translation>
    </message>
    <message>
        <source>The node “%1” is of a character or a part that is not there.</source>
        <translation>节点“%1”属于不存在的角色或部位。</translation>
    </message>
    <message>
        <source>That is as Blender plays it: straight from key to key, with %1 keys a second.</source>
        <translation>这是 Blender 播放时的结果：关键帧之间为直线，每秒 %1 个关键帧。</translation>
    </message>
    <message>
        <source>The character hangs from another&apos;s joint, so it has no root of its own.</source>
        <translation>该角色挂在另一个角色的关节下，因此没有自己的根。</translation>
    </message>
    <message>
        <source>“%1” is scaled unevenly, so Godot is set to keep the joints&apos; axes. Clips may then not fit other humanoids.</source>
        <translation>“%1”存在非均匀缩放，因此已将 Godot 设为保留关节轴向。片段可能不适用于其他人形。</translation>
    </message>
    <message>
        <source>“%1” is scaled unevenly, and Godot is set to turn the joints&apos; axes. The receipt does not cover that.</source>
        <translation>“%1”存在非均匀缩放，而 Godot 已设为旋转关节轴向。报告不包含其影响。</translation>
    </message>
    <message>
        <source>It does not import the file as a scene.</source>
        <translation>它未将该文件作为场景导入。</translation>
    </message>
    <message>
        <source>Godot is set to compress the clips of “%1”. The receipt does not cover that.</source>
        <translation>Godot 已设置为压缩“%1”的片段。报告不包含其影响。</translation>
    </message>
    <message>
        <source>“%1” has another import script in Godot. For its events and root motion, make that extend “%2” and call its _post_import.</source>
        <translation>“%1”在 Godot 中使用了其他导入脚本。如需事件和根运动，请让该脚本继承“%2”并调用其 _post_import。</translation>
    </message>
    <message>
        <source>“%1” was left alone, so Godot may not play what the receipt says. %2</source>
        <translation>未改动“%1”，因此 Godot 的播放效果可能与报告不符。%2</translation>
    </message>
    <message>
        <source>That is as Godot 4.6 plays it, with import settings that sample it %1 times a second.</source>
        <translation>这是 Godot 4.6 在每秒采样 %1 次的导入设置下播放的结果。</translation>
    </message>
    <message>
        <source>No humanoid was found, so the skeleton is exported as any other.</source>
        <translation>未找到人形，因此按普通骨架导出。</translation>
    </message>
    <message>
        <source>Only a humanoid that is renamed for Unreal takes the mannequin&apos;s axes.</source>
        <translation>只有为 Unreal 重命名的人形才会采用人体模型的轴向。</translation>
    </message>
    <message>
        <source>The loop “%1” lasts %2 s in the file, which is a whole number of frames.</source>
        <translation>循环“%1”在文件中时长为 %2 秒，恰为整数帧。</translation>
    </message>
    <message>
        <source>the engine&apos;s sampling on frames</source>
        <translation>引擎的逐帧采样</translation>
    </message>
    <message>
        <source>the precision of the engine&apos;s weights</source>
        <translation>引擎的权重精度</translation>
    </message>
    <message>
        <source>uneven scale, which the engine passes on without shear</source>
        <translation>引擎以无切变方式传递的非均匀缩放</translation>
    </message>
    <message>
        <source>Bake more frames a second, or raise the tolerance if this error will not show.</source>
        <translation>请提高烘焙帧率；若此误差不明显，也可增大容差。</translation>
    </message>
    <message>
        <source>The engine can do no better, so raise the tolerance.</source>
        <translation>引擎无法更精确，请增大容差。</translation>
    </message>
    <message>
        <source>Give the squash and stretch joints of its own.</source>
        <translation>请为挤压和拉伸提供独立的关节。</translation>
    </message>
    <message>
        <source>Remove the uneven scale that the skeleton has at rest.</source>
        <translation>请移除骨架在静止姿势下的非均匀缩放。</translation>
    </message>
    <message>
        <source>That is as Unity&apos;s manual says it is imported, at %1 frames a second and with no compression. Unity was not run.</source>
        <translation>这是按 Unity 手册所述导入（每秒 %1 帧、不压缩）的结果。未实际运行 Unity。</translation>
    </message>
    <message>
        <source>That is as Unreal&apos;s source says it is imported, at %1 frames a second and before compression. Unreal was not run.</source>
        <translation>这是按 Unreal 源代码所述导入（每秒 %1 帧、压缩前）的结果。未实际运行 Unreal。</translation>
    </message>
    <message>
        <source>No import settings were written. The receipt holds only once you have made them.</source>
        <translation>未写入导入设置。只有在您完成这些设置后，报告才成立。</translation>
    </message>
    <message>
        <source>Meshes were left out, %1 in all, such as “%2”.</source>
        <translation>已排除 %1 个网格，例如“%2”。</translation>
    </message>
    <message>
        <source>What %1 does to an FBX file is not in the receipt, and it gets no import settings. Name the file .glb.</source>
        <translation>报告不包含 %1 对 FBX 文件的处理，也不会写入导入设置。请将文件命名为 .glb。</translation>
    </message>
    <message>
        <source>Line %1 cannot be read.</source>
        <translation>无法读取第 %1 行。</translation>
    </message>
    <message>
        <source>“%1” scales “%2” unevenly. %3 cannot shear the joints under it, so the skin plays about %4 mm off.</source>
        <translation>“%1”对“%2”进行了非均匀缩放。%3 无法切变其下的关节，因此蒙皮会偏差约 %4 毫米。</translation>
    </message>
    <message>
        <source>Give It Joints of Its Own</source>
        <translation>为其添加独立关节</translation>
    </message>
    <message>
        <source>The file would hold %1 characters as one skeleton, with changed names. Export each alone.</source>
        <translation>文件会把 %1 个角色当作一副骨架，且名称会改变。请逐个导出。</translation>
    </message>
    <message>
        <source>Export Only “%1”</source>
        <translation>仅导出“%1”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Isolate Squash and Stretch</source>
        <translation>分离挤压和拉伸</translation>
    </message>
    <message>
        <source>Moves each joint&apos;s uneven scale keys and its skin to a new joint under it, so that nothing shears. The joints below keep their paths.</source>
        <translation>将各关节的非均匀缩放关键帧及其蒙皮移到其下的新关节，从而避免切变。下级关节的轨迹保持不变。</translation>
    </message>
    <message>
        <source>No clip scales a joint with children unevenly.</source>
        <translation>没有片段对带子级的关节进行非均匀缩放。</translation>
    </message>
    <message>
        <source>The squash and stretch is now on new joints such as “%1”, %2 in all.</source>
        <translation>挤压和拉伸现已移至“%1”等 %2 个新关节。</translation>
    </message>
    <message>
        <source>Give a humanoid renamed for Unreal the mannequin&apos;s axes</source>
        <translation>让为 Unreal 重命名的人形采用人体模型的轴向</translation>
    </message>
    <message>
        <source>Have Godot or Unity import a humanoid as one</source>
        <translation>让 Godot 或 Unity 按人形导入</translation>
    </message>
    <message>
        <source>Write the importer&apos;s settings beside the model</source>
        <translation>在模型旁写入导入器设置</translation>
    </message>
    <message>
        <source>Put the meshes in each clip&apos;s file too</source>
        <translation>每个片段的文件也包含网格</translation>
    </message>
    <message>
        <source>Write only these characters</source>
        <translation>仅写入这些角色</translation>
    </message>
    <message>
        <source>Leave out these meshes</source>
        <translation>排除这些网格</translation>
    </message>
    <message>
        <source>The export set “%1” writes “%2” already. Choose another file.</source>
        <translation>导出集“%1”已写入“%2”。请选择其他文件。</translation>
    </message>
    <message>
        <source>Changes one of the project&apos;s export sets. What is left out stays as it is.</source>
        <translation>更改项目的某个导出集。未指定的项保持不变。</translation>
    </message>
    <message>
        <source>The characters to export</source>
        <translation>要导出的角色</translation>
    </message>
    <message>
        <source>Export every character</source>
        <translation>导出所有角色</translation>
    </message>
    <message>
        <source>Meshes to export</source>
        <translation>要导出的网格</translation>
    </message>
    <message>
        <source>Meshes to leave out</source>
        <translation>要排除的网格</translation>
    </message>
    <message>
        <source>The set to change, which becomes the current one</source>
        <translation>要更改的导出集，它将成为当前导出集</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Add Export Set</source>
        <translation>添加导出集</translation>
    </message>
    <message>
        <source>Adds an export set with the current one&apos;s choices and no hidden meshes, and makes it the current one.</source>
        <translation>添加一个沿用当前选项且不含隐藏网格的导出集，并将其设为当前导出集。</translation>
    </message>
    <message>
        <source>Delete Export Set</source>
        <translation>删除导出集</translation>
    </message>
    <message>
        <source>Deletes an export set. The files that it wrote stay.</source>
        <translation>删除导出集。其写入的文件会保留。</translation>
    </message>
    <message>
        <source>The set; else the current one</source>
        <translation>导出集；默认为当前导出集</translation>
    </message>
    <message>
        <source>A project keeps at least one export set.</source>
        <translation>项目至少保留一个导出集。</translation>
    </message>
    <message>
        <source>Change Root Motion</source>
        <translation>更改根运动</translation>
    </message>
    <message>
        <source>Chooses what an export does with one clip&apos;s travel, height and heading.</source>
        <translation>选择导出时如何处理片段的位移、高度和朝向。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>There is no export set named “%1”.</source>
        <translation>没有名为“%1”的导出集。</translation>
    </message>
    <message>
        <source>character name or id</source>
        <translation>角色名称或 ID</translation>
    </message>
    <message>
        <source>list of character names or ids</source>
        <translation>角色名称或 ID 列表</translation>
    </message>
    <message>
        <source>Character, if there are several</source>
        <translation>角色（如有多个）</translation>
    </message>
    <message>
        <source>Changes the name, time, length or value of an event.</source>
        <translation>更改事件的名称、时间、长度或值。</translation>
    </message>
    <message>
        <source>Remove the value</source>
        <translation>移除值</translation>
    </message>
    <message>
        <source>The pose is another character&apos;s, and “%1” has no joints of the same names.</source>
        <translation>该姿势属于另一个角色，而“%1”没有同名关节。</translation>
    </message>
    <message>
        <source>Several characters have a node named “%1”. Say whose is meant, as in “%2”.</source>
        <translation>多个角色都有名为“%1”的节点。请指明是哪个角色的，例如“%2”。</translation>
    </message>
    <message>
        <source>There are several characters: %1. Choose one with --character.</source>
        <translation>有多个角色：%1。请用 --character 选择一个。</translation>
    </message>
    <message>
        <source>There is no character named “%1”, only: %2.</source>
        <translation>没有名为“%1”的角色，只有：%2。</translation>
    </message>
    <message>
        <source>Gives each joint a new child, at its tip or straight on from the bone before it.</source>
        <translation>为每个关节添加一个新的子关节，位于其末端或前一骨骼的延长线上。</translation>
    </message>
    <message>
        <source>The part “%1” cannot have a joint with the role “%2”.</source>
        <translation>部位“%1”不能有作用为“%2”的关节。</translation>
    </message>
    <message>
        <source>Set Part</source>
        <translation>设置部位</translation>
    </message>
    <message>
        <source>Says which part of the body joints are in, and what they do there. What is left out stays as it is.</source>
        <translation>指定关节所属的身体部位及其作用。省略的内容保持不变。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Which of its kind, from the front</source>
        <translation>同类中从前数第几个</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Only one joint of a part can have the role “%1”.</source>
        <translation>每个部位只能有一个关节的作用为“%1”。</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>交换左右</translation>
    </message>
    <message>
        <source>Takes every left part for a right one and the reverse, for a character that was taken to face the wrong way. Names stay.</source>
        <translation>互换所有左右部位，用于朝向被识别反了的角色。名称不变。</translation>
    </message>
    <message>
        <source>Recognise Parts</source>
        <translation>识别部位</translation>
    </message>
    <message>
        <source>Finds the parts afresh from the joints&apos; names and places, and drops any corrections.</source>
        <translation>根据关节的名称和位置重新识别部位，并放弃所有修正。</translation>
    </message>
    <message>
        <source>Move Tip</source>
        <translation>移动末端</translation>
    </message>
    <message>
        <source>Sets where the last bone of a chain, or a head, ends. Binding goes by it, and it is never exported.</source>
        <translation>设置链的最后一根骨骼或头部的终点。绑定以它为准，它不会被导出。</translation>
    </message>
    <message>
        <source>Position; none is the far end of its skin</source>
        <translation>位置；留空则为其蒙皮的远端</translation>
    </message>
    <message>
        <source>“%1” has no tip of its own. Only a head and the last bone of a chain do.</source>
        <translation>“%1”没有自己的末端。只有头部和链的最后一根骨骼才有。</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translation>重命名角色</translation>
    </message>
    <message>
        <source>Gives a character another name, by which scripts and exports choose it.</source>
        <translation>为角色改名，脚本和导出通过该名称选择它。</translation>
    </message>
    <message>
        <source>Another character is named “%1”.</source>
        <translation>已有另一个角色名为“%1”。</translation>
    </message>
    <message>
        <source>Give to Character</source>
        <translation>分配给角色</translation>
    </message>
    <message>
        <source>Makes nodes, with all under them and the meshes that they move, part of the character of this name. A new name makes a new character.</source>
        <translation>将节点连同其下级及所带动的网格分配给此名称的角色。新名称会创建新角色。</translation>
    </message>
    <message>
        <source>The character&apos;s name</source>
        <translation>角色名称</translation>
    </message>
    <message>
        <source>“%1” is bound, and stays with its skeleton. Unbind it, or choose the skeleton too.</source>
        <translation>“%1”已绑定，须与其骨架在一起。请解除绑定，或同时选择骨架。</translation>
    </message>
    <message>
        <source>Everything, as another character</source>
        <translation>全部，作为另一个角色</translation>
    </message>
    <message>
        <source>Clips and clothes for a character that is there</source>
        <translation>用于现有角色的片段和服装</translation>
    </message>
    <message>
        <source>“%1” has no skeleton, so its meshes were not bound.</source>
        <translation>“%1”没有骨架，因此其网格未绑定。</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>脊柱</translation>
    </message>
    <message>
        <source>Neck and head</source>
        <translation>颈和头</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>手臂</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>腿</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>鳍</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>下颌</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Plain joint</source>
        <translation>普通关节</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>髋部</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头</translation>
    </message>
    <message>
        <source>Girdle</source>
        <translation>肩带或腰带</translation>
    </message>
    <message>
        <source>Shoulder or hip</source>
        <translation>肩或髋关节</translation>
    </message>
    <message>
        <source>Elbow or knee</source>
        <translation>肘或膝</translation>
    </message>
    <message>
        <source>Wrist or ankle</source>
        <translation>腕或踝</translation>
    </message>
    <message>
        <source>Toes</source>
        <translation>脚趾</translation>
    </message>
    <message>
        <source>Thumb</source>
        <translation>拇指</translation>
    </message>
    <message>
        <source>Index finger</source>
        <translation>食指</translation>
    </message>
    <message>
        <source>Middle finger</source>
        <translation>中指</translation>
    </message>
    <message>
        <source>Ring finger</source>
        <translation>无名指</translation>
    </message>
    <message>
        <source>Little finger</source>
        <translation>小指</translation>
    </message>
    <message>
        <source>Twist joint</source>
        <translation>扭转关节</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>辅助关节</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1（左）</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1（右）</translation>
    </message>
    <message>
        <source>A snapshot of the weights of “%1” has no name of its own.</source>
        <translation>“%1”的某个权重快照没有唯一的名称。</translation>
    </message>
    <message>
        <source>There is no snapshot of the weights. Take one first.</source>
        <translation>没有权重快照。请先创建一个。</translation>
    </message>
    <message>
        <source>There is no snapshot named “%1”.</source>
        <translation>没有名为“%1”的快照。</translation>
    </message>
    <message>
        <source>“%1” moves skin that is far from its bone. Check its tip and its part, or paint it.</source>
        <translation>“%1”带动了远离其骨骼的蒙皮。请检查其末端和部位，或手动绘制。</translation>
    </message>
    <message>
        <source>The skin pulls apart when “%1” bends. Check where the joint is, or smooth its weights.</source>
        <translation>“%1”弯曲时蒙皮被拉开。请检查关节位置，或平滑其权重。</translation>
    </message>
    <message>
        <source>The tip of “%1” seems to lie in another part, so binding passed it over.</source>
        <translation>“%1”的末端似乎位于其他部位，因此绑定时未采用。</translation>
    </message>
    <message>
        <source>“%1” has no separate eyeball around it, so it moves nothing. Paint its weights.</source>
        <translation>“%1”周围没有独立的眼球，因此不带动任何部分。请绘制其权重。</translation>
    </message>
    <message>
        <source>%1: seams open</source>
        <translation>%1：接缝裂开</translation>
    </message>
    <message>
        <source>%1: stray weights</source>
        <translation>%1：游离权重</translation>
    </message>
    <message>
        <source>%1: the skin stretches</source>
        <translation>%1：蒙皮拉伸</translation>
    </message>
    <message>
        <source>%1: the skin collapses</source>
        <translation>%1：蒙皮塌陷</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>What the snapshot brush paints back in</source>
        <translation>快照笔刷要绘制回来的快照</translation>
    </message>
    <message>
        <source>The earlier weights are in the snapshot “%1”.</source>
        <translation>之前的权重保存在快照“%1”中。</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>创建快照</translation>
    </message>
    <message>
        <source>Keeps a character&apos;s weights under a name, to compare, blend or brush back in later.</source>
        <translation>以一个名称保存角色的权重，以便之后比较、混合或绘制回来。</translation>
    </message>
    <message>
        <source>Restore Weights</source>
        <translation>恢复权重</translation>
    </message>
    <message>
        <source>Blends a snapshot&apos;s weights back in, on the selected vertices or on all.</source>
        <translation>将快照的权重混合回所选顶点或全部顶点。</translation>
    </message>
    <message>
        <source>Select Differences</source>
        <translation>选择差异</translation>
    </message>
    <message>
        <source>Selects the vertices whose weights differ from a snapshot&apos;s, and says by how much.</source>
        <translation>选择权重与快照不同的顶点，并给出差异大小。</translation>
    </message>
    <message>
        <source>Another snapshot; none means the present weights</source>
        <translation>另一个快照；留空表示当前权重</translation>
    </message>
    <message>
        <source>Least difference</source>
        <translation>最小差异</translation>
    </message>
    <message>
        <source>Vertices that differ from “%1”: %2. The most that one differs is %3% of its weight.</source>
        <translation>与“%1”不同的顶点：%2。最大差异为其权重的 %3%。</translation>
    </message>
    <message>
        <source>Rename Snapshot</source>
        <translation>重命名快照</translation>
    </message>
    <message>
        <source>Gives a snapshot of weights another name.</source>
        <translation>为权重快照另取名称。</translation>
    </message>
    <message>
        <source>Another snapshot is named “%1”.</source>
        <translation>已有另一个快照名为“%1”。</translation>
    </message>
    <message>
        <source>Delete Snapshot</source>
        <translation>删除快照</translation>
    </message>
    <message>
        <source>Removes a snapshot. The present weights stay.</source>
        <translation>删除快照。当前权重保持不变。</translation>
    </message>
    <message>
        <source>“%1” is nowhere near the mesh that it takes weights from, or faces another way. It has those of the nearest places.</source>
        <translation>“%1”远离提供权重的网格，或朝向不同。已采用最近位置的权重。</translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes, the weights of a bound mesh where they lie near it and face the same way, and fills the rest smoothly.</source>
        <translation>在距离近且朝向相同之处，将已绑定网格的权重赋予衣服等网格，其余部分平滑填充。</translation>
    </message>
    <message>
        <source>Copy within</source>
        <translation>复制范围</translation>
    </message>
    <message>
        <source>Facing may differ by</source>
        <translation>朝向容差</translation>
    </message>
    <message>
        <source>Fingers on each hand, with the thumb</source>
        <translation>每只手的手指数（含拇指）</translation>
    </message>
    <message>
        <source>Twist joints along each long bone of a limb</source>
        <translation>肢体每根长骨上的扭转关节数</translation>
    </message>
    <message>
        <source>Not found in the mesh: %1. Check the template and that the character stands upright, or put the parts onto the limbs yourself.</source>
        <translation>未在网格中找到：%1。请检查模板并确认角色直立，或自行将部位放到肢体上。</translation>
    </message>
    <message>
        <source>%1 of %2 legs</source>
        <translation>%2 条腿中的 %1 条</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>%1: one of its two long bones is several times the other. Move the joint between them.</source>
        <translation>%1：两根长骨中一根是另一根的数倍。请移动两者之间的关节。</translation>
    </message>
    <message>
        <source>%1: it is much shorter than its twin. Check where both begin and end.</source>
        <translation>%1：比另一侧短得多。请检查两者的起点和终点。</translation>
    </message>
    <message>
        <source>%1: its bones run outside the body. Move its joints, or remove it.</source>
        <translation>%1：骨骼位于身体之外。请移动其关节或将其移除。</translation>
    </message>
    <message>
        <source>What sticks out to %1,%2,%3 has no bone. If it should bend, add a part there.</source>
        <translation>伸至 %1,%2,%3 的部分没有骨骼。如需弯曲，请在该处添加部位。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>触手</translation>
    </message>
    <message>
        <source>Plantigrade</source>
        <translation>跖行</translation>
    </message>
    <message>
        <source>Digitigrade</source>
        <translation>趾行</translation>
    </message>
    <message>
        <source>Sprawled</source>
        <translation>外展</translation>
    </message>
    <message>
        <source>The part “%1” must begin with its type, such as spine, leg or tail.</source>
        <translation>部位“%1”必须以其类型开头，如 spine、leg 或 tail。</translation>
    </message>
    <message>
        <source>In the part “%1”, “%2” is no side, stance or point X,Y,Z.</source>
        <translation>部位“%1”中的“%2”不是左右、站姿或点 X,Y,Z。</translation>
    </message>
    <message>
        <source>The part “%1” takes %2 to %3 points: its joints and then its tip.</source>
        <translation>部位“%1”需要 %2 到 %3 个点：先是各关节，然后是末端。</translation>
    </message>
    <message>
        <source>A jaw or an eye needs a head. Add that first.</source>
        <translation>下颌或眼睛需要头部。请先添加头部。</translation>
    </message>
    <message>
        <source>A feather needs a wing. Add that first.</source>
        <translation>羽毛需要翅膀。请先添加翅膀。</translation>
    </message>
    <message>
        <source>A skeleton has one spine, from which the other parts hang. Only its joints can change.</source>
        <translation>骨架只有一条脊柱，其他部位都连在其上。只能更改它的关节。</translation>
    </message>
    <message>
        <source>There is a bone at that place already. Choose one farther out on the limb.</source>
        <translation>该处已有骨骼。请选择肢体上更靠外的位置。</translation>
    </message>
    <message>
        <source>“%1” has no skeleton to give controls to. Use Auto-Rig first.</source>
        <translation>“%1”没有可添加控制器的骨架。请先使用自动装配。</translation>
    </message>
    <message>
        <source>“%1” stays on FK in “%2”, since IK cannot play its motion there. It may go beyond its joints&apos; limits.</source>
        <translation>“%1”在“%2”中仍使用 FK，因为 IK 无法重现其动作。它可能超出了关节限制。</translation>
    </message>
    <message>
        <source>That cycle needs legs. If it has some, give them that part on the Parts page; else try swim or slither.</source>
        <translation>该循环需要腿。如果有腿，请在“部位”页指定；否则请尝试游泳或蜿蜒。</translation>
    </message>
    <message>
        <source>That cycle needs a spine or a tail of three joints or more.</source>
        <translation>该循环需要至少三个关节的脊柱或尾巴。</translation>
    </message>
    <message>
        <source>Flying needs wings. If it has some, give them that part on the Parts page.</source>
        <translation>飞行需要翅膀。如果有翅膀，请在“部位”页指定。</translation>
    </message>
    <message>
        <source>A character&apos;s settings for retargeting are damaged.</source>
        <translation>某个角色的重定向设置已损坏。</translation>
    </message>
    <message>
        <source>A driver is damaged, or names a node that is missing.</source>
        <translation>某个驱动器已损坏，或指向缺失的节点。</translation>
    </message>
    <message>
        <source>The selection set “%1” names a node that is missing.</source>
        <translation>选择集“%1”指向缺失的节点。</translation>
    </message>
    <message>
        <source>The snapshots of the weights were carried over to the new joints.</source>
        <translation>权重快照已转移到新的关节。</translation>
    </message>
    <message>
        <source>Swing of %1</source>
        <translation>%1 的摆动</translation>
    </message>
    <message>
        <source>Twist of %1</source>
        <translation>%1 的扭转</translation>
    </message>
    <message>
        <source>Pose of %1</source>
        <translation>%1 的姿势</translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation>%1 的位置</translation>
    </message>
    <message>
        <source>Turn of %1</source>
        <translation>%1 的旋转</translation>
    </message>
    <message>
        <source>Scale of %1</source>
        <translation>%1 的缩放</translation>
    </message>
    <message>
        <source>“%1” is too large to shape. Check the scales above it.</source>
        <translation>“%1”太大，无法塑形。请检查其上级的缩放。</translation>
    </message>
    <message>
        <source>“%1” has no shape named “%2”.</source>
        <translation>“%1”没有名为“%2”的形状。</translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning, which game engines lack. With new weights and %2 helper joints it strays from that by at most %3% of its size in hard poses, instead of %4%.</source>
        <translation>“%1”使用游戏引擎所没有的对偶四元数蒙皮。借助新权重和 %2 个辅助关节，它在高难度姿势下的最大偏差由其尺寸的 %4% 降为 %3%。</translation>
    </message>
    <message>
        <source>“%1” has no skin to improve. Bind first.</source>
        <translation>“%1”没有可改善的蒙皮。请先绑定。</translation>
    </message>
    <message>
        <source>“%1” has %2 helper joints and %3 corrective shapes. In hard poses its flesh loses %4% of its thickness instead of %5%, and gains %6% instead of %7%.</source>
        <translation>“%1”有 %2 个辅助关节和 %3 个修正形状。在高难度姿势下，厚度损失由 %5% 变为 %4%，增加由 %7% 变为 %6%。</translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning, and is skinned linearly instead. %2</source>
        <translation>“%1”使用对偶四元数蒙皮，现改用线性蒙皮。%2</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings.</source>
        <translation>第 %1 行的单元格多于表头。</translation>
    </message>
    <message>
        <source>It needs a row of the shapes&apos; names, and rows of numbers under it.</source>
        <translation>需要一行形状名称，其下为数字行。</translation>
    </message>
    <message>
        <source>Two columns are headed “%1”.</source>
        <translation>有两列的表头都是“%1”。</translation>
    </message>
    <message>
        <source>“%1” in row %2, under “%3”, is not a number.</source>
        <translation>第 %2 行“%3”列的“%1”不是数字。</translation>
    </message>
    <message>
        <source>Row %1 is earlier than the one before it.</source>
        <translation>第 %1 行的时间早于上一行。</translation>
    </message>
    <message>
        <source>Its times span more than a day. Head a column of milliseconds “ms”.</source>
        <translation>时间跨度超过一天。毫秒列请以“ms”为表头。</translation>
    </message>
    <message>
        <source>Arm space, which is remembered</source>
        <translation>手臂间距（会被记住）</translation>
    </message>
    <message>
        <source>How far each foot goes outwards, which is remembered</source>
        <translation>每只脚外移的距离（会被记住）</translation>
    </message>
    <message>
        <source>The saved pose that answers to a take&apos;s standing pose, which is remembered</source>
        <translation>与素材站姿对应的已存姿势（会被记住）</translation>
    </message>
    <message>
        <source>Go back to the bind pose</source>
        <translation>恢复为绑定姿势</translation>
    </message>
    <message>
        <source>Clear Limbs</source>
        <translation>消除肢体穿插</translation>
    </message>
    <message>
        <source>Keeps a person&apos;s arms out of the body, the legs out of each other and the soles on the floor, by as little as it takes.</source>
        <translation>以尽量小的改动，使手臂不穿入身体、双腿互不穿插、脚底留在地面上。</translation>
    </message>
    <message>
        <source>More arm space</source>
        <translation>增加手臂间距</translation>
    </message>
    <message>
        <source>A wider stance</source>
        <translation>加宽站距</translation>
    </message>
    <message>
        <source>Clearing limbs needs a person with a skin, and “%1” is not one.</source>
        <translation>消除肢体穿插需要带蒙皮的人形，而“%1”不是。</translation>
    </message>
    <message>
        <source>In “%1” the character is %2 times its size at rest. Its skins were bound at another scale than its joints have.</source>
        <translation>在“%1”中，角色是静止时大小的 %2 倍。其蒙皮绑定时的比例与关节不同。</translation>
    </message>
    <message>
        <source>In “%1” the character goes backwards, and the take does not. Use Swap Left and Right on the Parts page, and retarget again.</source>
        <translation>在“%1”中角色倒着走，而素材并非如此。请在“部位”页使用“交换左右”后重新重定向。</translation>
    </message>
    <message>
        <source>In “%1” the joint “%2” is left behind. Pair it in the joint map, or give it a parent that moves.</source>
        <translation>在“%1”中，关节“%2”被留在原地。请在关节映射中配对，或为其指定会移动的父级。</translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2, and its take does not. Check the joint map and the contacts there.</source>
        <translation>“%1”在第 %2 帧附近跳变，而素材没有。请检查关节映射和该处的接触。</translation>
    </message>
    <message>
        <source>Keep limbs out of the body</source>
        <translation>避免肢体穿入身体</translation>
    </message>
    <message>
        <source>FK</source>
        <translation>FK</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>How far the skin may stray; more gives fewer keys</source>
        <translation>蒙皮允许偏离的距离；越大关键帧越少</translation>
    </message>
    <message>
        <source>Create Controls</source>
        <translation>创建控制器</translation>
    </message>
    <message>
        <source>Builds an animator&apos;s rig from the character&apos;s parts, and puts its clips onto it.</source>
        <translation>根据角色部位构建动画装配，并将其片段转到其上。</translation>
    </message>
    <message>
        <source>Clips that are there play as</source>
        <translation>现有片段的播放方式</translation>
    </message>
    <message>
        <source>Bake to IK or FK</source>
        <translation>烘焙到 IK 或 FK</translation>
    </message>
    <message>
        <source>Hands limbs over to their IK controls or their joints, in whole clips or a range, keyed to play the same.</source>
        <translation>在整个片段或某个范围内，将肢体交给 IK 控制器或关节，动作保持不变。</translation>
    </message>
    <message>
        <source>Clips; none is all</source>
        <translation>片段；不指定则为全部</translation>
    </message>
    <message>
        <source>A control or joint of each limb; none is all</source>
        <translation>每个肢体的一个控制器或关节；不指定则为全部</translation>
    </message>
    <message>
        <source>There is no IK chain to bake. Use Create Controls or Add IK first.</source>
        <translation>没有可烘焙的 IK 链。请先创建控制器或添加 IK。</translation>
    </message>
    <message>
        <source>That range is no part of “%1”.</source>
        <translation>该范围不在“%1”之内。</translation>
    </message>
    <message>
        <source>Bake and Remove Controls</source>
        <translation>烘焙并移除控制器</translation>
    </message>
    <message>
        <source>Deletes the character&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation>将控制器的作用烘焙到关节的关键帧后，删除角色的控制器。</translation>
    </message>
    <message>
        <source>“%1” has no controls.</source>
        <translation>“%1”没有控制器。</translation>
    </message>
    <message>
        <source>Change Control Shape</source>
        <translation>更改控制器形状</translation>
    </message>
    <message>
        <source>Gives nodes an outline to take hold of, changes it or removes it.</source>
        <translation>为节点添加、更改或移除便于抓取的轮廓。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>罗盘</translation>
    </message>
    <message>
        <source>Centre, from the node</source>
        <translation>中心（相对节点）</translation>
    </message>
    <message>
        <source>Colour, as red, green and blue</source>
        <translation>颜色（红、绿、蓝）</translation>
    </message>
    <message>
        <source>Go back to its side&apos;s colour</source>
        <translation>恢复为所在一侧的颜色</translation>
    </message>
    <message>
        <source>Lock Channels</source>
        <translation>锁定通道</translation>
    </message>
    <message>
        <source>Keeps posing by hand from moving, turning or scaling nodes.</source>
        <translation>防止手动摆姿势时移动、旋转或缩放节点。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Save Selection</source>
        <translation>保存选择</translation>
    </message>
    <message>
        <source>Keeps some nodes as a set that one click selects.</source>
        <translation>将一些节点保存为可一键选择的集合。</translation>
    </message>
    <message>
        <source>Delete Selection Set</source>
        <translation>删除选择集</translation>
    </message>
    <message>
        <source>Forgets a selection set. Its nodes stay.</source>
        <translation>删除选择集，其节点保留。</translation>
    </message>
    <message>
        <source>There is no selection set named “%1”.</source>
        <translation>没有名为“%1”的选择集。</translation>
    </message>
    <message>
        <source>Add Swinging Chains</source>
        <translation>添加摆动链</translation>
    </message>
    <message>
        <source>Lays chains of joints through hair, a skirt or a cape, weights it to them, and gives them springs and the body colliders.</source>
        <translation>在头发、裙子或披风中放置关节链并赋予权重，为其添加弹簧，并为身体添加碰撞体。</translation>
    </message>
    <message>
        <source>Meshes; none means the selected vertices</source>
        <translation>网格；不指定则为所选顶点</translation>
    </message>
    <message>
        <source>Chains; 0 means as many as suit it</source>
        <translation>链数；0 表示自动</translation>
    </message>
    <message>
        <source>Joints in each</source>
        <translation>每条链的关节数</translation>
    </message>
    <message>
        <source>Fit colliders to the body</source>
        <translation>为身体适配碰撞体</translation>
    </message>
    <message>
        <source>Select the hair, skirt or cape first: its mesh, or its vertices.</source>
        <translation>请先选择头发、裙子或披风：其网格或顶点。</translation>
    </message>
    <message>
        <source>That is the whole character. Select only the piece that should swing.</source>
        <translation>这是整个角色。请只选择需要摆动的部分。</translation>
    </message>
    <message>
        <source>The piece is neither slender nor hanging, so no chain can be laid through it.</source>
        <translation>该部分既不细长也不下垂，无法在其中放置关节链。</translation>
    </message>
    <message>
        <source>Chains added: %1, with %2 joints each.</source>
        <translation>已添加的链：%1，每条 %2 个关节。</translation>
    </message>
    <message>
        <source>Keys a number of a constraint, such as an IK blend, a foot roll in degrees or a hand&apos;s curl.</source>
        <translation>为约束的数值设置关键帧，如 IK 混合、脚部滚动（度）或手的卷曲。</translation>
    </message>
    <message>
        <source>The IK target, or the node that aims, shares or curls</source>
        <translation>IK 目标，或带有瞄准、分担或卷曲的节点</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>脚部侧倾</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>卷曲</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>张开</translation>
    </message>
    <message>
        <source>Clip; none sets an aim, a share or a stretch for all</source>
        <translation>片段；不指定则为全部片段设置瞄准、分担或拉伸</translation>
    </message>
    <message>
        <source>Use Switch Parent to change what a node follows.</source>
        <translation>请使用切换父级来更改节点跟随的对象。</translation>
    </message>
    <message>
        <source>Removes a node&apos;s aim, share, other parents or curl, with their keys.</source>
        <translation>移除节点的瞄准、分担、其他父级或卷曲及其关键帧。</translation>
    </message>
    <message>
        <source>Along a curve</source>
        <translation>沿曲线</translation>
    </message>
    <message>
        <source>Stretch, where a clip has no keys for it</source>
        <translation>拉伸（片段中没有其关键帧时）</translation>
    </message>
    <message>
        <source>Keep to the joints&apos; limits</source>
        <translation>遵守关节限制</translation>
    </message>
    <message>
        <source>Carry the later motion over too</source>
        <translation>同时转移之后的动作</translation>
    </message>
    <message>
        <source>Each node&apos;s foot bank</source>
        <translation>各节点的脚部侧倾</translation>
    </message>
    <message>
        <source>Each node&apos;s stretch</source>
        <translation>各节点的拉伸</translation>
    </message>
    <message>
        <source>Each node&apos;s curl</source>
        <translation>各节点的卷曲</translation>
    </message>
    <message>
        <source>Each node&apos;s spread</source>
        <translation>各节点的张开</translation>
    </message>
    <message>
        <source>The parts must include exactly one spine.</source>
        <translation>部位中必须恰好有一条脊柱。</translation>
    </message>
    <message>
        <source>Body plan found: %1.</source>
        <translation>识别出的体型：%1。</translation>
    </message>
    <message>
        <source>No tail was found. Add one as a part.</source>
        <translation>未找到尾巴。请将其作为部位添加。</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鸟</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>昆虫</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龙</translation>
    </message>
    <message>
        <source>Other creature</source>
        <translation>其他生物</translation>
    </message>
    <message>
        <source>Template; unset means the body plan that is found</source>
        <translation>模板；不设置则使用识别出的体型</translation>
    </message>
    <message>
        <source>Fingers on each hand, with the thumb; 0 means as found</source>
        <translation>每只手的手指数（含拇指）；0 表示按识别结果</translation>
    </message>
    <message>
        <source>Joints in the spine; 0 means as found</source>
        <translation>脊柱关节数；0 表示按识别结果</translation>
    </message>
    <message>
        <source>Joints in the neck; 0 means as found</source>
        <translation>颈部关节数；0 表示按识别结果</translation>
    </message>
    <message>
        <source>Joints in the tail; 0 means as found</source>
        <translation>尾巴关节数；0 表示按识别结果</translation>
    </message>
    <message>
        <source>Stance of legs</source>
        <translation>腿的站姿</translation>
    </message>
    <message>
        <source>A jaw and eyes, where the mesh has them</source>
        <translation>下颌和眼睛（如果网格中有）</translation>
    </message>
    <message>
        <source>It faces the other way than it seems to</source>
        <translation>实际朝向与看上去相反</translation>
    </message>
    <message>
        <source>Parts, each a type, a side and points; none means those found</source>
        <translation>部位，各含类型、左右和点；留空则使用识别出的部位</translation>
    </message>
    <message>
        <source>Markers and a file&apos;s skeleton go only with the biped or quadruped template, and not with parts.</source>
        <translation>标记和文件中的骨架只能用于 biped 或 quadruped 模板，且不能与部位同用。</translation>
    </message>
    <message>
        <source>“%1” is in no part of the body.</source>
        <translation>“%1”不属于身体的任何部位。</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>添加部位</translation>
    </message>
    <message>
        <source>Fits a part into the limb at a place on a rigged character, or into each limb that has no bones.</source>
        <translation>将部位适配到已装配角色某处的肢体，或每个没有骨骼的肢体。</translation>
    </message>
    <message>
        <source>A place on the limb; unset means wherever the mesh has one</source>
        <translation>肢体上的位置；不设置则为网格中所有此类肢体</translation>
    </message>
    <message>
        <source>Joints; 0 means as the shape suggests</source>
        <translation>关节数；0 表示依形状而定</translation>
    </message>
    <message>
        <source>Also its mirror image, where the mesh has one</source>
        <translation>同时添加其镜像（如果网格中有）</translation>
    </message>
    <message>
        <source>Say which type of part to add at that place.</source>
        <translation>请指定要在该处添加的部位类型。</translation>
    </message>
    <message>
        <source>No such limb without bones was found in the mesh. Give a place on it.</source>
        <translation>未在网格中找到此类没有骨骼的肢体。请指定其上的位置。</translation>
    </message>
    <message>
        <source>Change Part</source>
        <translation>更改部位</translation>
    </message>
    <message>
        <source>Gives a part of a rigged character another type, stance or number of joints.</source>
        <translation>更改已装配角色某个部位的类型、站姿或关节数。</translation>
    </message>
    <message>
        <source>A joint of each part</source>
        <translation>每个部位的一个关节</translation>
    </message>
    <message>
        <source>Joints; 0 leaves them</source>
        <translation>关节数；0 表示不变</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>移除部位</translation>
    </message>
    <message>
        <source>Deletes a part and the joints under it. Their weights go to the joint that it hung from.</source>
        <translation>删除部位及其下的关节。它们的权重转给其所连的关节。</translation>
    </message>
    <message>
        <source>Name Chain</source>
        <translation>命名关节链</translation>
    </message>
    <message>
        <source>Names and numbers joints, with the prefix, side and digits that the character&apos;s others have.</source>
        <translation>按角色其他关节的前缀、左右标记和位数为关节命名并编号。</translation>
    </message>
    <message>
        <source>The joints of a chain must be of one character.</source>
        <translation>关节链的关节必须属于同一个角色。</translation>
    </message>
    <message>
        <source>There is no skeleton to add to. Rig the character first.</source>
        <translation>没有可添加部位的骨架。请先装配角色。</translation>
    </message>
    <message>
        <source>The snapshots of “%1” went with its weights. Undo brings them back.</source>
        <translation>“%1”的快照已随权重一起移除。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>That channel of “%1” is locked. The Controls page of the Rig workspace unlocks it.</source>
        <translation>“%1”的该通道已锁定。可在装配工作区的“控制器”页解锁。</translation>
    </message>
    <message>
        <source>Give a mesh or a file to take from, and not both.</source>
        <translation>请指定来源网格或文件，二者只能选一。</translation>
    </message>
    <message>
        <source>The character has no shapes for these curves, so they were left out: %1.</source>
        <translation>角色没有与这些曲线对应的形状，已将其略去：%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a table of curves.</source>
        <translation>无法将“%1”读取为曲线表。</translation>
    </message>
    <message>
        <source>The amounts go above %1, so they were taken as percent.</source>
        <translation>数值超过 %1，因此按百分比处理。</translation>
    </message>
    <message>
        <source>Shape from Mesh</source>
        <translation>从网格创建形状</translation>
    </message>
    <message>
        <source>Makes a shape of how a remodelled copy differs from the character&apos;s mesh. The copy has to have the same triangles.</source>
        <translation>用修改过的副本与角色网格的差异创建形状。副本必须具有相同的三角形。</translation>
    </message>
    <message>
        <source>The copy</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Or a file of copies</source>
        <translation>或包含副本的文件</translation>
    </message>
    <message>
        <source>Meshes; none means all that are visible</source>
        <translation>网格；留空表示所有可见的网格</translation>
    </message>
    <message>
        <source>Name; a shape of that name is replaced</source>
        <translation>名称；同名形状会被替换</translation>
    </message>
    <message>
        <source>“%1” does not have the triangles of any of the meshes, in their order. For another mesh&apos;s own shapes, use Transfer Shapes.</source>
        <translation>“%1”的三角形及其顺序与任何网格都不一致。要获取其他网格自身的形状，请使用“传递形状”。</translation>
    </message>
    <message>
        <source>“%1” does not differ from the mesh.</source>
        <translation>“%1”与网格没有差异。</translation>
    </message>
    <message>
        <source>Transfer Shapes</source>
        <translation>传递形状</translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes or a beard, the shapes of other meshes or of a file, where they lie near them at rest.</source>
        <translation>把其他网格或文件的形状传给静止时靠近它们的网格，如衣物或胡须。</translation>
    </message>
    <message>
        <source>Or from a file</source>
        <translation>或来自文件</translation>
    </message>
    <message>
        <source>Shapes to take or replace; none means all that are lacking</source>
        <translation>要获取或替换的形状；留空表示所有缺少的形状</translation>
    </message>
    <message>
        <source>There are no shapes to take from there.</source>
        <translation>来源中没有形状。</translation>
    </message>
    <message>
        <source>There is no shape named “%1” to take.</source>
        <translation>来源中没有名为“%1”的形状。</translation>
    </message>
    <message>
        <source>No shape was transferred. The meshes have them already, or lie too far from what they move.</source>
        <translation>未传递任何形状。网格已有这些形状，或离它们移动的部位太远。</translation>
    </message>
    <message>
        <source>Shapes transferred: %1.</source>
        <translation>已传递的形状：%1。</translation>
    </message>
    <message>
        <source>Import Shape Animation</source>
        <translation>导入形状动画</translation>
    </message>
    <message>
        <source>Makes a clip of the curves in a CSV, such as Live Link Face&apos;s, or in a model. They go to the shapes of the same names.</source>
        <translation>用 CSV（如 Live Link Face 的）或模型中的曲线创建片段。曲线会应用到同名形状。</translation>
    </message>
    <message>
        <source>A clip to add them to, from its start</source>
        <translation>要加入的片段，从其开头起</translation>
    </message>
    <message>
        <source>Rate of the table&apos;s frames or timecodes</source>
        <translation>表中帧或时间码的帧率</translation>
    </message>
    <message>
        <source>“%1” animates no shape.</source>
        <translation>“%1”没有形状动画。</translation>
    </message>
    <message>
        <source>The character has no shape for any of the curves in “%1”: %2.</source>
        <translation>角色没有与“%1”中任何曲线对应的形状：%2。</translation>
    </message>
    <message>
        <source>The curves go on after the end of “%1”.</source>
        <translation>曲线超出了“%1”的结尾。</translation>
    </message>
    <message>
        <source>Driver, counted from 0</source>
        <translation>驱动器，从 0 起计</translation>
    </message>
    <message>
        <source>There is no driver %1. “sinew-cli info” lists them.</source>
        <translation>没有驱动器 %1。“sinew-cli info”可列出它们。</translation>
    </message>
    <message>
        <source>An axis needs a length.</source>
        <translation>轴的长度不能为零。</translation>
    </message>
    <message>
        <source>No shape was given.</source>
        <translation>未指定形状。</translation>
    </message>
    <message>
        <source>Those joints are at rest. Put them in the pose to store first.</source>
        <translation>这些关节处于静止姿势。请先摆出要存储的姿势。</translation>
    </message>
    <message>
        <source>Only a pose is read from several nodes.</source>
        <translation>只有姿势可以从多个节点读取。</translation>
    </message>
    <message>
        <source>Give an output for each input, and either no slopes or one for each.</source>
        <translation>请为每个输入指定输出；斜率要么不给，要么每点一个。</translation>
    </message>
    <message>
        <source>The inputs of a driver&apos;s curve have to rise.</source>
        <translation>驱动器曲线的输入必须递增。</translation>
    </message>
    <message>
        <source>What this driver reads has no axis.</source>
        <translation>此驱动器读取的内容没有轴。</translation>
    </message>
    <message>
        <source>Add Driver</source>
        <translation>添加驱动器</translation>
    </message>
    <message>
        <source>Makes a joint&apos;s angle, a pose, a control&apos;s position or some shapes&apos; amounts drive a shape or a joint. It is whole in the present pose, and nothing at rest.</source>
        <translation>让关节角度、姿势、控制器位置或形状的数值驱动一个形状或关节。在当前姿势下完全生效，静止时为零。</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>A joint&apos;s swing</source>
        <translation>关节的摆动</translation>
    </message>
    <message>
        <source>A joint&apos;s twist</source>
        <translation>关节的扭转</translation>
    </message>
    <message>
        <source>Nearness to this pose</source>
        <translation>与此姿势的接近程度</translation>
    </message>
    <message>
        <source>A control&apos;s position</source>
        <translation>控制器的位置</translation>
    </message>
    <message>
        <source>Shapes&apos; amounts</source>
        <translation>形状的数值</translation>
    </message>
    <message>
        <source>The nodes that it reads</source>
        <translation>读取的节点</translation>
    </message>
    <message>
        <source>Or the shapes whose amounts it multiplies</source>
        <translation>或将其数值相乘的形状</translation>
    </message>
    <message>
        <source>The node&apos;s own axis to read, if not that of the present pose</source>
        <translation>要读取的节点自身轴；默认取自当前姿势</translation>
    </message>
    <message>
        <source>The reading at which it is whole, in degrees or metres</source>
        <translation>完全生效时的读数，单位为度或米</translation>
    </message>
    <message>
        <source>The shape that it drives</source>
        <translation>驱动的形状</translation>
    </message>
    <message>
        <source>Or the joint</source>
        <translation>或关节</translation>
    </message>
    <message>
        <source>What it changes of the joint</source>
        <translation>改变关节的哪一项</translation>
    </message>
    <message>
        <source>Along or about, in the joint&apos;s own axes</source>
        <translation>方向或旋转轴，以关节自身的轴表示</translation>
    </message>
    <message>
        <source>What it adds when whole: an amount, degrees, metres or a share</source>
        <translation>完全生效时增加的值：数值、度、米或比例</translation>
    </message>
    <message>
        <source>Give a shape or a joint to drive, and not both.</source>
        <translation>请指定要驱动的形状或关节，二者只能选一。</translation>
    </message>
    <message>
        <source>A driver adds nothing at rest, so it cannot be whole at 0.</source>
        <translation>驱动器在静止时为零，因此不能在 0 处完全生效。</translation>
    </message>
    <message>
        <source>“%1” cannot drive itself.</source>
        <translation>“%1”不能驱动自身。</translation>
    </message>
    <message>
        <source>Change Driver</source>
        <translation>更改驱动器</translation>
    </message>
    <message>
        <source>Changes a driver&apos;s curve or its axes, or mutes it. Angles are in degrees.</source>
        <translation>更改驱动器的曲线或轴，或将其停用。角度以度为单位。</translation>
    </message>
    <message>
        <source>What is read at each point of the curve, rising</source>
        <translation>曲线各点的读数，递增排列</translation>
    </message>
    <message>
        <source>What it adds there</source>
        <translation>在该处增加的值</translation>
    </message>
    <message>
        <source>The slope at each point; none makes the curve smooth</source>
        <translation>各点的斜率；留空则曲线平滑</translation>
    </message>
    <message>
        <source>The slope after each point, if another</source>
        <translation>各点之后的斜率（如不同）</translation>
    </message>
    <message>
        <source>Go on beyond the ends</source>
        <translation>越过两端继续延伸</translation>
    </message>
    <message>
        <source>The node&apos;s own axis to read</source>
        <translation>要读取的节点自身轴</translation>
    </message>
    <message>
        <source>A shape has no direction.</source>
        <translation>形状没有方向。</translation>
    </message>
    <message>
        <source>Mirror Driver</source>
        <translation>镜像驱动器</translation>
    </message>
    <message>
        <source>Gives the other side the same driver.</source>
        <translation>为另一侧添加相同的驱动器。</translation>
    </message>
    <message>
        <source>What this driver reads or drives has no twin on the other side. Mirror that first.</source>
        <translation>此驱动器读取或驱动的对象在另一侧没有对应项。请先将其镜像。</translation>
    </message>
    <message>
        <source>Remove Driver</source>
        <translation>移除驱动器</translation>
    </message>
    <message>
        <source>Removes a driver. What it drove stays.</source>
        <translation>移除驱动器。被驱动的对象保留。</translation>
    </message>
    <message>
        <source>Add Face Controls</source>
        <translation>添加面部控制器</translation>
    </message>
    <message>
        <source>Adds controls that blink and open the jaw, by joints or by shapes, and makes the lids follow the eyes.</source>
        <translation>添加通过关节或形状眨眼和张开下颌的控制器，并让眼睑跟随眼球。</translation>
    </message>
    <message>
        <source>Use joints where there are shapes too</source>
        <translation>即使有形状也使用关节</translation>
    </message>
    <message>
        <source>A jaw joint opens by</source>
        <translation>下颌关节张开角度</translation>
    </message>
    <message>
        <source>Lid joints follow the eyes by</source>
        <translation>眼睑关节跟随眼球的比例</translation>
    </message>
    <message>
        <source>No face was found. It needs a jaw or eyelid joints, or shapes with names such as eyeBlinkLeft and jawOpen.</source>
        <translation>未找到面部。需要下颌或眼睑关节，或名称如 eyeBlinkLeft、jawOpen 的形状。</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>雕刻</translation>
    </message>
    <message>
        <source>Sculpts a shape on the visible meshes, as they are posed. With no shape named, it sculpts a corrective for the pose, and sets up its driver.</source>
        <translation>在当前姿势的可见网格上雕刻形状。未指定形状时，会雕刻该姿势的修正形状并设置其驱动器。</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>抓取</translation>
    </message>
    <message>
        <source>Inflate</source>
        <translation>膨胀</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>压平</translation>
    </message>
    <message>
        <source>Sculpt the other side too</source>
        <translation>同时雕刻另一侧</translation>
    </message>
    <message>
        <source>Centres of the dabs; Grab drags the first to the last</source>
        <translation>各笔触的中心；抓取会把第一个拖到最后一个</translation>
    </message>
    <message>
        <source>Joints that drive the corrective; none means those that bend there</source>
        <translation>驱动修正形状的关节；留空表示在该处弯曲的关节</translation>
    </message>
    <message>
        <source>A stroke needs at least one dab.</source>
        <translation>一笔至少需要一个笔触。</translation>
    </message>
    <message>
        <source>The stroke moved no vertex. Check its place and its radius.</source>
        <translation>这一笔没有移动任何顶点。请检查其位置和半径。</translation>
    </message>
    <message>
        <source>“%1” does not show here. Raise its slider, or go to a frame where it shows.</source>
        <translation>“%1”在此处未显示。请调高其滑块，或转到它显示的帧。</translation>
    </message>
    <message>
        <source>A corrective needs a joint that is bent. Pose one first, or name a shape to sculpt.</source>
        <translation>修正形状需要弯曲的关节。请先摆动关节，或指定要雕刻的形状。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>There is no visible mesh to shape.</source>
        <translation>没有可塑形的可见网格。</translation>
    </message>
    <message>
        <source>The meshes of a shape have to be one character&apos;s.</source>
        <translation>一个形状的网格必须属于同一角色。</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新建形状</translation>
    </message>
    <message>
        <source>Adds a shape that moves nothing yet, to sculpt.</source>
        <translation>添加一个空形状以供雕刻。</translation>
    </message>
    <message>
        <source>Meshes; none means the largest</source>
        <translation>网格；留空表示最大的网格</translation>
    </message>
    <message>
        <source>Set Shapes</source>
        <translation>设置形状</translation>
    </message>
    <message>
        <source>Sets how much of some shapes shows, on every mesh that has them: at rest, or with keys in a clip.</source>
        <translation>设置形状在所有具有它的网格上的数值：静止时的值，或片段中的关键帧。</translation>
    </message>
    <message>
        <source>Amounts: one for each shape, or one for all</source>
        <translation>数值：每个形状一个，或共用一个</translation>
    </message>
    <message>
        <source>Give one amount for each shape, or one for all.</source>
        <translation>请为每个形状指定一个数值，或共用一个。</translation>
    </message>
    <message>
        <source>Rename Shape</source>
        <translation>重命名形状</translation>
    </message>
    <message>
        <source>Renames a shape. Its keys and drivers stay.</source>
        <translation>重命名形状。其关键帧和驱动器保留。</translation>
    </message>
    <message>
        <source>Only on these meshes, to part them from the others</source>
        <translation>仅限这些网格，以便与其他网格分开</translation>
    </message>
    <message>
        <source>“%1” has a shape named “%2” already.</source>
        <translation>“%1”已有名为“%2”的形状。</translation>
    </message>
    <message>
        <source>Group Shapes</source>
        <translation>形状分组</translation>
    </message>
    <message>
        <source>Lists shapes under a heading of your own. With none, their names decide.</source>
        <translation>把形状列在自定义标题下。留空则按名称分组。</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>复制形状</translation>
    </message>
    <message>
        <source>Adds a copy of a shape, without its keys and drivers.</source>
        <translation>添加形状的副本，不含其关键帧和驱动器。</translation>
    </message>
    <message>
        <source>Mirror Shape</source>
        <translation>镜像形状</translation>
    </message>
    <message>
        <source>Makes a shape&apos;s twin on the other side its mirror image, with the same drivers. A twin that is missing is added.</source>
        <translation>使对侧的形状成为其镜像，并带有相同的驱动器。如不存在则添加。</translation>
    </message>
    <message>
        <source>Name of the twin, if not the usual one</source>
        <translation>对侧形状的名称（如非默认）</translation>
    </message>
    <message>
        <source>“%1” moves nothing yet.</source>
        <translation>“%1”尚未移动任何顶点。</translation>
    </message>
    <message>
        <source>Split into Left and Right</source>
        <translation>拆分为左右</translation>
    </message>
    <message>
        <source>Adds a shape&apos;s left and right halves as shapes of their own. Together they make the whole.</source>
        <translation>把形状的左右两半添加为独立的形状。两者相加即为整体。</translation>
    </message>
    <message>
        <source>Width of the blend at the middle</source>
        <translation>中间过渡的宽度</translation>
    </message>
    <message>
        <source>“%1” is of one side already.</source>
        <translation>“%1”已是单侧形状。</translation>
    </message>
    <message>
        <source>Delete Shapes</source>
        <translation>删除形状</translation>
    </message>
    <message>
        <source>Deletes shapes with their keys and drivers.</source>
        <translation>删除形状及其关键帧和驱动器。</translation>
    </message>
    <message>
        <source>Much of the skin that “%1” took might belong to “%2”. Bend both, and paint what is wrong.</source>
        <translation>“%1”得到的蒙皮中有很多可能属于“%2”。请弯曲两者，并绘制修正错误之处。</translation>
    </message>
    <message>
        <source>Much of the skin that “%1” took has no bone inside it. Bend it, and paint what is wrong.</source>
        <translation>“%1”得到的蒙皮中有很多内部没有骨骼。请弯曲它，并绘制修正错误之处。</translation>
    </message>
    <message>
        <source>Improve Skin</source>
        <translation>改善蒙皮</translation>
    </message>
    <message>
        <source>Refits the weights, with helper joints and corrective shapes, so that bent and twisted flesh keeps its thickness in any engine.</source>
        <translation>借助辅助关节和修正形状重新拟合权重，使弯曲和扭转的部位在任何引擎中都保持厚度。</translation>
    </message>
    <message>
        <source>Most helper joints</source>
        <translation>辅助关节上限</translation>
    </message>
    <message>
        <source>Most corrective shapes</source>
        <translation>修正形状上限</translation>
    </message>
    <message>
        <source>Most joints to a vertex</source>
        <translation>每个顶点的关节上限</translation>
    </message>
    <message>
        <source>Helpers may move and scale</source>
        <translation>允许辅助关节移动和缩放</translation>
    </message>
    <message>
        <source>Learn from the clips too</source>
        <translation>同时从片段中学习</translation>
    </message>
    <message>
        <source>Remove Improvement</source>
        <translation>移除改善</translation>
    </message>
    <message>
        <source>Takes back Improve Skin: its helper joints, its shapes and its weights.</source>
        <translation>撤回“改善蒙皮”的辅助关节、形状和权重。</translation>
    </message>
    <message>
        <source>The skin has not been improved.</source>
        <translation>蒙皮尚未改善。</translation>
    </message>
    <message>
        <source>Also the shapes that they lack</source>
        <translation>同时传递缺少的形状</translation>
    </message>
    <message>
        <source>Add Cycle</source>
        <translation>添加循环</translation>
    </message>
    <message>
        <source>Makes a looping walk, run, flight or other cycle from the character&apos;s parts and proportions, as a few keys on its controls.</source>
        <translation>根据角色的部位和比例生成行走、奔跑、飞行等循环，仅在控制器上使用少量关键帧。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待机</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Trot</source>
        <translation>小跑</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>游泳</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>蜿蜒</translation>
    </message>
    <message>
        <source>Speed, times the natural one</source>
        <translation>速度（自然值的倍数）</translation>
    </message>
    <message>
        <source>Stride, times the natural one</source>
        <translation>步幅（自然值的倍数）</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>起伏</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>摇摆</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>前倾</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <translation>摆臂</translation>
    </message>
    <message>
        <source>Clip to make anew; none adds one</source>
        <translation>要重新生成的片段；不指定则新增</translation>
    </message>
    <message>
        <source>“%1” lasts %2 frames, and goes %3 m/s.</source>
        <translation>“%1”持续 %2 帧，速度为 %3 m/s。</translation>
    </message>
    <message>
        <source>Speed; at first it is the usual one of the takes</source>
        <translation>速度；初始为素材的常见速度</translation>
    </message>
    <message>
        <source>The camera to look through</source>
        <translation>用于观看的摄像机</translation>
    </message>
    <message>
        <source>A playblast is .mp4, .gif or numbered .png files, so “%1” cannot be written.</source>
        <translation>播放预览只能是 .mp4、.gif 或编号的 .png 文件，因此无法写入“%1”。</translation>
    </message>
    <message>
        <source>Draws a clip of FILE as an MP4, a GIF or numbered PNG files, and quits. The flags below go with it.</source>
        <translation>把 FILE 的一个片段绘制为 MP4、GIF 或编号的 PNG 文件后退出。以下选项与它配合使用。</translation>
    </message>
    <message>
        <source>The reference “%1” cannot be played. %2</source>
        <translation>无法播放参考“%1”。%2</translation>
    </message>
    <message>
        <source>Videos and sounds need the program ffmpeg, which is not installed.</source>
        <translation>视频和声音需要 ffmpeg 程序，但它尚未安装。</translation>
    </message>
    <message>
        <source>ffmpeg says: %1</source>
        <translation>ffmpeg 报告：%1</translation>
    </message>
    <message>
        <source>The references, trails, ghosts or buffer curves are damaged.</source>
        <translation>参考、轨迹、残影或缓冲曲线已损坏。</translation>
    </message>
    <message>
        <source>The camera “%1” has an impossible lens.</source>
        <translation>摄像机“%1”的镜头参数无效。</translation>
    </message>
    <message>
        <source>The layer “%1” changed with “%2”, so other clips no longer share it.</source>
        <translation>层“%1”随“%2”一起改变，因此其他片段不再与之共享。</translation>
    </message>
    <message>
        <source>“%1” rests so far from its bind pose that its skin is flattened in places. Those change at rest too.</source>
        <translation>“%1”的静止姿势与绑定姿势相差太大，蒙皮有些地方被压扁。这些地方在静止时也会改变。</translation>
    </message>
    <message>
        <source>The range is too long to be keyed frame by frame.</source>
        <translation>范围太长，无法逐帧设置关键帧。</translation>
    </message>
    <message>
        <source>%1 lights were dropped; their nodes remain.</source>
        <translation>已丢弃 %1 个灯光；其节点保留。</translation>
    </message>
    <message>
        <source>The camera “%1” no longer follows its target. Bake it into keys before exporting, or use Add Aim.</source>
        <translation>摄像机“%1”不再跟随其目标。请在导出前烘焙为关键帧，或添加瞄准。</translation>
    </message>
    <message>
        <source>The light “%1” was left out; its node remains.</source>
        <translation>已省略灯光“%1”；其节点保留。</translation>
    </message>
    <message>
        <source>“%1” is no camera in the file, since FBX has it as a bone or a mesh.</source>
        <translation>“%1”在 FBX 中是骨骼或网格，因此在文件中不是摄像机。</translation>
    </message>
    <message>
        <source>The reference “%1” is missing. Find Missing References looks for it in another folder.</source>
        <translation>缺少参考“%1”。“查找缺失的参考”可在其他文件夹中寻找。</translation>
    </message>
    <message>
        <source>Set Tangents of New Keys</source>
        <translation>设置新关键帧的切线</translation>
    </message>
    <message>
        <source>Chooses the tangents that keys get from now on.</source>
        <translation>选择今后关键帧得到的切线。</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>新关键帧</translation>
    </message>
    <message>
        <source>Like the others</source>
        <translation>与其他相同</translation>
    </message>
    <message>
        <source>Buffer Curves</source>
        <translation>缓冲曲线</translation>
    </message>
    <message>
        <source>Keeps a copy of nodes&apos; curves to compare with, swaps them with that copy, or forgets it.</source>
        <translation>保留节点曲线的副本以供比较、与副本交换或丢弃副本。</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>No curves have been kept to swap with.</source>
        <translation>没有可供交换的已保留曲线。</translation>
    </message>
    <message>
        <source>Pin Trail</source>
        <translation>固定轨迹</translation>
    </message>
    <message>
        <source>Keeps the path of a node, or of any point on it, in view whatever is selected.</source>
        <translation>无论选择什么，都显示节点或其上任意一点的轨迹。</translation>
    </message>
    <message>
        <source>Point, in each node&apos;s own space</source>
        <translation>点（各节点自身空间）</translation>
    </message>
    <message>
        <source>Unpin Trails</source>
        <translation>取消固定轨迹</translation>
    </message>
    <message>
        <source>Removes the pinned trails of some nodes, or of all.</source>
        <translation>移除部分或全部节点的固定轨迹。</translation>
    </message>
    <message>
        <source>Pin Ghost</source>
        <translation>固定残影</translation>
    </message>
    <message>
        <source>Keeps a ghost of one frame of a clip in view, or of a whole clip that plays along.</source>
        <translation>持续显示片段某一帧的残影，或同步播放的整个片段的残影。</translation>
    </message>
    <message>
        <source>Time; none plays along</source>
        <translation>时间；不填则同步播放</translation>
    </message>
    <message>
        <source>Unpin Ghosts</source>
        <translation>取消固定残影</translation>
    </message>
    <message>
        <source>Removes one pinned ghost, or all.</source>
        <translation>移除一个或全部固定残影。</translation>
    </message>
    <message>
        <source>Ghost, counted from 0; none is all</source>
        <translation>残影，从 0 计数；不填为全部</translation>
    </message>
    <message>
        <source>There is no ghost %1.</source>
        <translation>没有残影 %1。</translation>
    </message>
    <message>
        <source>Front picture</source>
        <translation>正面图片</translation>
    </message>
    <message>
        <source>Side picture</source>
        <translation>侧面图片</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Set Reference</source>
        <translation>设置参考</translation>
    </message>
    <message>
        <source>Puts a picture behind the character, or gives a clip a video, an image sequence or a sound.</source>
        <translation>在角色后方放置图片，或为片段添加视频、图像序列或声音。</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>没有文件“%1”。</translation>
    </message>
    <message>
        <source>Remove Reference</source>
        <translation>移除参考</translation>
    </message>
    <message>
        <source>Takes a picture, a video or a sound out of the project. Its file stays.</source>
        <translation>从项目中移除图片、视频或声音。其文件保留。</translation>
    </message>
    <message>
        <source>Find Missing References</source>
        <translation>查找缺失的参考</translation>
    </message>
    <message>
        <source>Looks in a folder, and those under it, for the references whose files are missing.</source>
        <translation>在文件夹及其子文件夹中查找文件缺失的参考。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be read: %2</source>
        <translation>无法读取文件夹“%1”：%2</translation>
    </message>
    <message>
        <source>“%1” is not in “%2”.</source>
        <translation>“%1”不在“%2”中。</translation>
    </message>
    <message>
        <source>There are several files “%1” in “%2”. Choose a folder that has only the right one.</source>
        <translation>“%2”中有多个文件“%1”。请选择只含正确文件的文件夹。</translation>
    </message>
    <message>
        <source>No clip was changed, because of “%1”: %2</source>
        <translation>由于“%1”，未更改任何片段：%2</translation>
    </message>
    <message>
        <source>Export as Additive</source>
        <translation>导出为叠加动画</translation>
    </message>
    <message>
        <source>Has a clip exported as its difference from a pose, for an engine to add to other motion.</source>
        <translation>让片段导出为相对某姿势的差值，供引擎叠加到其他动作上。</translation>
    </message>
    <message>
        <source>The clip that has the pose; none is the same one</source>
        <translation>含该姿势的片段；不填为同一片段</translation>
    </message>
    <message>
        <source>Time of the pose</source>
        <translation>姿势的时间</translation>
    </message>
    <message>
        <source>Few keys, on frames; else exact between frames too</source>
        <translation>少量关键帧且位于整帧；否则帧间也精确</translation>
    </message>
    <message>
        <source>Group Clips</source>
        <translation>将片段分组</translation>
    </message>
    <message>
        <source>Lists clips under one heading. An empty name takes them out of their group.</source>
        <translation>把片段列在同一标题下。名称为空则将其移出分组。</translation>
    </message>
    <message>
        <source>Rename Clips</source>
        <translation>批量重命名片段</translation>
    </message>
    <message>
        <source>Renames several clips. In the pattern, * is the old name and ## counts from 01.</source>
        <translation>重命名多个片段。模式中 * 为原名，## 从 01 开始计数。</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>拆分片段</translation>
    </message>
    <message>
        <source>Adds a clip for each of several ranges of one, starting on frame 0. The original stays.</source>
        <translation>为一个片段的每个范围各添加一个从第 0 帧开始的片段。原片段保留。</translation>
    </message>
    <message>
        <source>Where each starts</source>
        <translation>各自的起点</translation>
    </message>
    <message>
        <source>Where each ends</source>
        <translation>各自的终点</translation>
    </message>
    <message>
        <source>Their names</source>
        <translation>各自的名称</translation>
    </message>
    <message>
        <source>Give one start and one end for each new clip.</source>
        <translation>请为每个新片段给出一个起点和一个终点。</translation>
    </message>
    <message>
        <source>Adjust Keys</source>
        <translation>调整关键帧</translation>
    </message>
    <message>
        <source>Pushes or pulls keys, smooths them, or blends them to the key before or after.</source>
        <translation>推远或拉近关键帧、平滑它们，或向前后关键帧混合。</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推远</translation>
    </message>
    <message>
        <source>Amount; below 0 pulls, roughens or goes to the key before</source>
        <translation>程度；小于 0 时为拉近、粗糙化或靠向前一关键帧</translation>
    </message>
    <message>
        <source>Overlap Keys</source>
        <translation>重叠关键帧</translation>
    </message>
    <message>
        <source>Makes each node&apos;s keys lag behind those of the node above it, as along a tail or an arm.</source>
        <translation>使每个节点的关键帧落后于其上级，如沿尾巴或手臂。</translation>
    </message>
    <message>
        <source>Lag from one node to the next</source>
        <translation>相邻节点间的延迟</translation>
    </message>
    <message>
        <source>Overlap needs the keys of several nodes, one under another.</source>
        <translation>重叠需要多个具有上下级关系的节点的关键帧。</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>插入时间</translation>
    </message>
    <message>
        <source>Inserts frames after a time, or removes them with their keys. All that comes later moves.</source>
        <translation>在某时间之后插入帧，或连同关键帧一起移除。其后内容都会移动。</translation>
    </message>
    <message>
        <source>Frames; below 0 removes them</source>
        <translation>帧数；小于 0 为移除</translation>
    </message>
    <message>
        <source>That frame is no part of “%1”.</source>
        <translation>该帧不属于“%1”。</translation>
    </message>
    <message>
        <source>“%1” has no skeleton to move.</source>
        <translation>“%1”没有可移动的骨架。</translation>
    </message>
    <message>
        <source>Make Ballistic</source>
        <translation>生成抛体运动</translation>
    </message>
    <message>
        <source>Adds a layer that moves the body, in its poses, so that its centre of mass flies on the true parabola from each take-off to its landing.</source>
        <translation>添加一个层，在保持姿势的同时移动身体，使质心从每次起跳到落地都沿真实的抛物线飞行。</translation>
    </message>
    <message>
        <source>Also keep the angular momentum</source>
        <translation>同时保持角动量</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>起跳</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>落地</translation>
    </message>
    <message>
        <source>A jump needs a body that has weight, and gravity.</source>
        <translation>跳跃需要有重量的身体和重力。</translation>
    </message>
    <message>
        <source>Give both a take-off and a landing, at least two frames later.</source>
        <translation>请同时给出起跳和至少晚两帧的落地。</translation>
    </message>
    <message>
        <source>In “%1” the body never leaves the floor and lands again. Give the take-off and the landing yourself.</source>
        <translation>在“%1”中身体从未离地再落地。请自行给出起跳和落地。</translation>
    </message>
    <message>
        <source>No spin takes the body from frame %1 to its landing, so it turns as it did.</source>
        <translation>没有任何旋转能使身体从第 %1 帧转到落地姿态，因此保持原有旋转。</translation>
    </message>
    <message>
        <source>The jump from frame %1 to %2 takes %3 frames. At the height that it had, it would really take %4.</source>
        <translation>从第 %1 帧到第 %2 帧的跳跃用了 %3 帧。按其原来的高度，实际应为 %4 帧。</translation>
    </message>
    <message>
        <source>The weight of “%1” has keys. Key it, or remove those.</source>
        <translation>“%1”的权重有关键帧。请设置关键帧，或将它们移除。</translation>
    </message>
    <message>
        <source>Key Layer Weight</source>
        <translation>为层权重设置关键帧</translation>
    </message>
    <message>
        <source>Keys how much of a layer plays, or removes such a key.</source>
        <translation>为层的作用程度设置关键帧，或移除该关键帧。</translation>
    </message>
    <message>
        <source>Weight; none removes the key</source>
        <translation>权重；不填则移除关键帧</translation>
    </message>
    <message>
        <source>Share Layer</source>
        <translation>共享层</translation>
    </message>
    <message>
        <source>Lets a layer serve other clips too, stretched to their lengths. An edit in one is an edit in all.</source>
        <translation>让层也用于其他片段，并拉伸到各自的长度。在一处编辑即全部生效。</translation>
    </message>
    <message>
        <source>Clips; none stops sharing it</source>
        <translation>片段；不填则停止共享</translation>
    </message>
    <message>
        <source>“%1” has another layer named “%2”. Rename one of the two.</source>
        <translation>“%1”中已有名为“%2”的另一个层。请重命名其中之一。</translation>
    </message>
    <message>
        <source>“%1” cannot get there on every frame. It stays up to %2 mm away.</source>
        <translation>“%1”并非每帧都能到达，最多相差 %2 mm。</translation>
    </message>
    <message>
        <source>Ease over</source>
        <translation>缓动时长</translation>
    </message>
    <message>
        <source>Snap to Node</source>
        <translation>吸附到节点</translation>
    </message>
    <message>
        <source>Puts nodes where another is, on one frame or over a range.</source>
        <translation>在一帧或一段范围内，把节点放到另一节点所在之处。</translation>
    </message>
    <message>
        <source>The node that they go to</source>
        <translation>目标节点</translation>
    </message>
    <message>
        <source>Keep them as far apart as they are now</source>
        <translation>保持当前的偏移</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>直到</translation>
    </message>
    <message>
        <source>A range needs a clip.</source>
        <translation>范围需要片段。</translation>
    </message>
    <message>
        <source>Hold in the World</source>
        <translation>在世界中保持不动</translation>
    </message>
    <message>
        <source>Keys hands, feet or other nodes to stay where they are at the start of a range.</source>
        <translation>设置关键帧，使手、脚或其他节点停留在范围起点时的位置。</translation>
    </message>
    <message>
        <source>Add Temporary Control</source>
        <translation>添加临时控制器</translation>
    </message>
    <message>
        <source>Moves a node&apos;s motion in one clip to a new control, in any space and about any pivot. Nothing moves differently.</source>
        <translation>把节点在一个片段中的运动转移到新控制器上，可用任意空间和轴心。运动保持不变。</translation>
    </message>
    <message>
        <source>What carries the control; none is the world</source>
        <translation>携带控制器的节点；不填为世界</translation>
    </message>
    <message>
        <source>Pivot, in the world; none is the node</source>
        <translation>轴心（世界坐标）；不填为节点</translation>
    </message>
    <message>
        <source>The time at which the pivot is there</source>
        <translation>轴心位于该处的时间</translation>
    </message>
    <message>
        <source>“%1” only turns, so it cannot have another pivot.</source>
        <translation>“%1”只能旋转，因此不能使用其他轴心。</translation>
    </message>
    <message>
        <source>A control cannot take over “%1”, since a constraint or a scale also moves it. Choose its own control, or bake its constraints first.</source>
        <translation>“%1”还受约束或缩放影响，控制器无法接管。请选择它自己的控制器，或先烘焙其约束。</translation>
    </message>
    <message>
        <source>Bake Back</source>
        <translation>烘焙回原节点</translation>
    </message>
    <message>
        <source>Keys what follows a temporary control to move the same without it, and deletes the control.</source>
        <translation>为跟随临时控制器的节点设置关键帧使其运动不变，并删除该控制器。</translation>
    </message>
    <message>
        <source>The temporary control</source>
        <translation>临时控制器</translation>
    </message>
    <message>
        <source>“%1” is not a temporary control.</source>
        <translation>“%1”不是临时控制器。</translation>
    </message>
    <message>
        <source>Bake Constraints</source>
        <translation>烘焙约束</translation>
    </message>
    <message>
        <source>Turns what nodes follow, aim at or share in one clip into a few keys on frames, and turns those constraints off there.</source>
        <translation>把节点在一个片段中的跟随、瞄准或分担转为整帧上的少量关键帧，并在该片段中关闭这些约束。</translation>
    </message>
    <message>
        <source>“%1” follows, aims at and shares nothing in “%2”. For a limb, use Bake to IK or FK.</source>
        <translation>“%1”在“%2”中没有跟随、瞄准或分担任何对象。肢体请烘焙到 IK 或 FK。</translation>
    </message>
    <message>
        <source>Field of view, bottom to top</source>
        <translation>垂直视野</translation>
    </message>
    <message>
        <source>“%1” is not a camera.</source>
        <translation>“%1”不是摄像机。</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translation>添加摄像机</translation>
    </message>
    <message>
        <source>Adds a camera, by itself or on a joint. On a head it sees what the character does.</source>
        <translation>添加独立的或位于关节上的摄像机。在头部时即为角色的视野。</translation>
    </message>
    <message>
        <source>The node that carries it</source>
        <translation>携带它的节点</translation>
    </message>
    <message>
        <source>The place that it looks at</source>
        <translation>注视的位置</translation>
    </message>
    <message>
        <source>A camera cannot look at its own place.</source>
        <translation>摄像机不能注视自身所在的位置。</translation>
    </message>
    <message>
        <source>Change Camera</source>
        <translation>更改摄像机</translation>
    </message>
    <message>
        <source>Changes a camera&apos;s field of view or its frame.</source>
        <translation>更改摄像机的视野或画幅。</translation>
    </message>
    <message>
        <source>Width over height; 0 takes the window&apos;s</source>
        <translation>宽高比；0 为取窗口的比例</translation>
    </message>
    <message>
        <source>The nearest that it sees</source>
        <translation>可见的最近距离</translation>
    </message>
    <message>
        <source>Clay in place of the materials</source>
        <translation>以黏土代替材质</translation>
    </message>
    <message>
        <source>The avatar refers to a node that is not there.</source>
        <translation>虚拟形象引用了不存在的节点。</translation>
    </message>
    <message>
        <source>The levels of detail are damaged.</source>
        <translation>细节级别已损坏。</translation>
    </message>
    <message>
        <source>The imported file has a copyright or licence notice of its own. Exports carry only the project&apos;s.</source>
        <translation>导入的文件有自己的版权或许可声明。导出时只带有项目的声明。</translation>
    </message>
    <message>
        <source>“%1” does not switch levels of detail, so all will show at once. Delete it and export again.</source>
        <translation>“%1”不会切换细节级别，因此所有级别会同时显示。请删除它并重新导出。</translation>
    </message>
    <message>
        <source>Level %1 is hardly smaller than the one above, since seams and the outline hold the rest. Delete it, or supply a mesh for it.</source>
        <translation>由于接缝和轮廓的限制，级别 %1 几乎不比上一级小。请删除它，或为其提供网格。</translation>
    </message>
    <message>
        <source>compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>keeping only the turns of the humanoid&apos;s bones</source>
        <translation>只保留人形骨骼的旋转</translation>
    </message>
    <message>
        <source>Raise the tolerance, or do not compress.</source>
        <translation>请提高容差，或不要压缩。</translation>
    </message>
    <message>
        <source>VRM animations move only the hips, and turn no other joints than a humanoid&apos;s. Export a GLB to keep all.</source>
        <translation>VRM 动画只移动髋部，且只旋转人形的关节。要全部保留，请导出 GLB。</translation>
    </message>
    <message>
        <source>Meshes take %1, shapes %2, keys %3, images %4 and the description %5.</source>
        <translation>网格占 %1，形状 %2，关键帧 %3，图像 %4，描述 %5。</translation>
    </message>
    <message>
        <source>Level %1 has %2 triangles on %3 joints. In motion it is %4 mm off on average, and %5 mm at worst.</source>
        <translation>级别 %1 有 %2 个三角形和 %3 个关节。运动中平均偏差 %4 mm，最大 %5 mm。</translation>
    </message>
    <message>
        <source>VRM has no constraint for what moves %1 joints, such as “%2”, so they only follow their parents.</source>
        <translation>VRM 没有可驱动“%2”等 %1 个关节的约束，因此它们只跟随父级。</translation>
    </message>
    <message>
        <source>The collider on “%1” was left out, since VRM has no planes.</source>
        <translation>VRM 没有平面，因此略去了“%1”上的碰撞体。</translation>
    </message>
    <message>
        <source>Live springs swing by %1 mm on average. At 60 frames a second they are %2 mm from the project&apos;s on average, and %3 mm at worst.</source>
        <translation>实时弹簧平均摆动 %1 mm。每秒 60 帧时，与项目中的平均相差 %2 mm，最大 %3 mm。</translation>
    </message>
    <message>
        <source>VRM holds only bipeds, with hips and two arms and legs of two bones each. If this is one, correct it on the Parts page.</source>
        <translation>VRM 只支持双足角色，需有髋部以及各含两根骨骼的双臂和双腿。如果它是双足角色，请在“部位”页中更正。</translation>
    </message>
    <message>
        <source>The file gains the bone %1, which VRM requires.</source>
        <translation>文件中增加了 VRM 必需的骨骼 %1。</translation>
    </message>
    <message>
        <source>The avatar names no author. Give one with Avatar Terms (the operation “set-avatar”).</source>
        <translation>虚拟形象未注明作者。请在“虚拟形象条款”（操作“set-avatar”）中填写。</translation>
    </message>
    <message>
        <source>The avatar&apos;s terms let only its authors modify it.</source>
        <translation>该虚拟形象的条款只允许其作者修改。</translation>
    </message>
    <message>
        <source>With every bone of the humanoid turned by 40° and the constraints live, the skin is at most %1 mm from the project&apos;s.</source>
        <translation>人形的每根骨骼旋转 40° 且约束生效时，蒙皮与项目中的最多相差 %1 mm。</translation>
    </message>
    <message>
        <source>A VRM holds one character. Choose which to export.</source>
        <translation>一个 VRM 只包含一个角色。请选择要导出的角色。</translation>
    </message>
    <message>
        <source>A VRM holds no clips. Export them as .vrma.</source>
        <translation>VRM 不包含片段。请将其导出为 .vrma。</translation>
    </message>
    <message>
        <source>%1 does not read visibility from glTF by itself, so “%2” will always show.</source>
        <translation>%1 不会自行读取 glTF 的可见性，因此“%2”将始终显示。</translation>
    </message>
    <message>
        <source>This format or engine cannot hold it so.</source>
        <translation>此格式或引擎无法这样保存。</translation>
    </message>
    <message>
        <source>A larger tolerance makes it smaller.</source>
        <translation>增大容差可使其更小。</translation>
    </message>
    <message>
        <source>Tick Compress, or give --compress true.</source>
        <translation>请勾选“压缩”，或指定 --compress true。</translation>
    </message>
    <message>
        <source>“%1” takes %2, and the file that was opened was compressed to %3. %4</source>
        <translation>“%1”占 %2，而打开的文件已压缩至 %3。%4</translation>
    </message>
    <message>
        <source>A VRM animation holds a clip, and there is none to write.</source>
        <translation>VRM 动画需包含一个片段，但没有可写入的片段。</translation>
    </message>
    <message>
        <source>%1 cannot read meshopt compression, so the file is only quantised.</source>
        <translation>%1 无法读取 meshopt 压缩，因此文件只做量化。</translation>
    </message>
    <message>
        <source>“%1” is not compressed, since only glTF can be.</source>
        <translation>只有 glTF 可以压缩，因此“%1”未压缩。</translation>
    </message>
    <message>
        <source>What “%1” animates of materials, lights or lenses was left out, since only glTF holds it.</source>
        <translation>“%1”中材质、灯光或镜头的动画只有 glTF 能保存，因此已略去。</translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew reads, such as .sinew, .glb, .gltf, .vrm, .bvh, .fbx, .dae, .obj, .ply or .stl.</source>
        <translation>其扩展名不是 Sinew 可读取的类型，如 .sinew、.glb、.gltf、.vrm、.bvh、.fbx、.dae、.obj、.ply 或 .stl。</translation>
    </message>
    <message>
        <source>“%1” is a VRM, which states its own axes, so those given were not used.</source>
        <translation>“%1”是自带坐标轴的 VRM，因此未使用给定的坐标轴。</translation>
    </message>
    <message>
        <source>The clip “%1” animates something that Sinew cannot keep; that part was dropped.</source>
        <translation>片段“%1”中有 Sinew 无法保留的动画；该部分已丢弃。</translation>
    </message>
    <message>
        <source>The constraint on “%1” is damaged and was dropped.</source>
        <translation>“%1”上的约束已损坏，已丢弃。</translation>
    </message>
    <message>
        <source>Its constraints were dropped. %1</source>
        <translation>其约束已丢弃。%1</translation>
    </message>
    <message>
        <source>The expression “%1” names a morph target that is not there.</source>
        <translation>表情“%1”引用了不存在的变形目标。</translation>
    </message>
    <message>
        <source>Avatar Terms</source>
        <translation>虚拟形象条款</translation>
    </message>
    <message>
        <source>Says whose a VRM export is, and what may be done with it. Terms that came with a mesh can be narrowed, but not widened.</source>
        <translation>说明 VRM 导出归谁所有以及允许的用途。随网格而来的条款可以收紧，但不能放宽。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>版权</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>联系方式</translation>
    </message>
    <message>
        <source>URL of further terms</source>
        <translation>其他条款的 URL</translation>
    </message>
    <message>
        <source>Who may wear it</source>
        <translation>谁可以使用</translation>
    </message>
    <message>
        <source>Only its authors</source>
        <translation>仅限作者</translation>
    </message>
    <message>
        <source>Those with a licence</source>
        <translation>获得许可者</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Commercial use</source>
        <translation>商业用途</translation>
    </message>
    <message>
        <source>By individuals</source>
        <translation>限个人</translation>
    </message>
    <message>
        <source>By companies too</source>
        <translation>企业也可</translation>
    </message>
    <message>
        <source>Modification</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Prohibited</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>May be passed on too</source>
        <translation>也可再分发</translation>
    </message>
    <message>
        <source>May be redistributed</source>
        <translation>允许再分发</translation>
    </message>
    <message>
        <source>Needs no credit</source>
        <translation>无需署名</translation>
    </message>
    <message>
        <source>Very violent use</source>
        <translation>过度暴力用途</translation>
    </message>
    <message>
        <source>Very sexual use</source>
        <translation>过度性用途</translation>
    </message>
    <message>
        <source>Political or religious use</source>
        <translation>政治或宗教用途</translation>
    </message>
    <message>
        <source>Antisocial or hateful use</source>
        <translation>反社会或仇恨用途</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>请先打开或导入网格。</translation>
    </message>
    <message>
        <source>That would allow more than the authors of its meshes do.</source>
        <translation>这会超出其网格作者所允许的范围。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>There is no level %1.</source>
        <translation>没有级别 %1。</translation>
    </message>
    <message>
        <source>Add Levels of Detail</source>
        <translation>添加细节级别</translation>
    </message>
    <message>
        <source>Adds lower levels of the meshes. Every export makes them afresh, so they follow the weights and shapes.</source>
        <translation>添加网格的较低级别。每次导出都会重新生成，因此会跟随权重和形状。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Share of the triangles of the level above</source>
        <translation>占上一级三角形的比例</translation>
    </message>
    <message>
        <source>Share of its joints</source>
        <translation>占其关节的比例</translation>
    </message>
    <message>
        <source>Most influences; 0 keeps all</source>
        <translation>最多影响数；0 为全部保留</translation>
    </message>
    <message>
        <source>There can be at most %1 lower levels.</source>
        <translation>最多只能有 %1 个较低级别。</translation>
    </message>
    <message>
        <source>Change Level of Detail</source>
        <translation>更改细节级别</translation>
    </message>
    <message>
        <source>Changes how a lower level is made, or where it takes over.</source>
        <translation>更改较低级别的生成方式或切换位置。</translation>
    </message>
    <message>
        <source>Share of the triangles</source>
        <translation>三角形比例</translation>
    </message>
    <message>
        <source>Share of the joints</source>
        <translation>关节比例</translation>
    </message>
    <message>
        <source>Shown below this share of the screen&apos;s height</source>
        <translation>小于屏幕高度的此比例时显示</translation>
    </message>
    <message>
        <source>Delete Level of Detail</source>
        <translation>删除细节级别</translation>
    </message>
    <message>
        <source>Deletes a lower level, with any meshes of your own that are in it.</source>
        <translation>删除一个较低级别及其中您自己的网格。</translation>
    </message>
    <message>
        <source>Use as Level of Detail</source>
        <translation>用作细节级别</translation>
    </message>
    <message>
        <source>Has meshes of your own stand in for others at a lower level. Unless they are bound, they get those meshes&apos; weights and shapes.</source>
        <translation>让您自己的网格在较低级别替代其他网格。若未绑定，它们会获得那些网格的权重和形状。</translation>
    </message>
    <message>
        <source>The meshes that they replace; none means all that are bound</source>
        <translation>被替代的网格；不指定则为所有已绑定的网格</translation>
    </message>
    <message>
        <source>A lower level needs other meshes of the full level to stand in for, and can hold no joints.</source>
        <translation>较低级别需要有完整级别的其他网格供其替代，且不能包含关节。</translation>
    </message>
    <message>
        <source>Spend the tolerance on a smaller glTF file</source>
        <translation>利用容差缩小 glTF 文件</translation>
    </message>
    <message>
        <source>Show or Hide in the Game</source>
        <translation>在游戏中显示或隐藏</translation>
    </message>
    <message>
        <source>Switches nodes and all under them on or off in the game, or keys that in a clip.</source>
        <translation>在游戏中开启或关闭节点及其下的所有内容，或在片段中为其设置关键帧。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Clip; none sets it for all</source>
        <translation>片段；不指定则应用于全部</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there and try again.</source>
        <translation>另一个程序正在使用它。请在该程序中关闭后重试。</translation>
    </message>
</context>
<context>
    <name>sinew::MessageList</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Nothing has gone wrong. Warnings are listed here.</source>
        <translation>一切正常。警告会显示在此处。</translation>
    </message>
</context>
<context>
    <name>sinew::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Posed but not keyed: %L1</source>
        <translation>已摆姿势但未设关键帧：%L1 个</translation>
    </message>
    <message>
        <source>Joints in the test pose: %L1</source>
        <translation>测试姿势中的关节：%L1 个</translation>
    </message>
</context>
<context>
    <name>sinew::NumberField</name>
    <message>
        <source>%1
Drag sideways, or click and type.</source>
        <translation>%1
可左右拖动，或单击后输入。</translation>
    </message>
</context>
<context>
    <name>sinew::OperationDialog</name>
    <message>
        <source>%1: %L2 clips</source>
        <translation>%1：%L2 个片段</translation>
    </message>
</context>
<context>
    <name>sinew::OutsideFilesDialog</name>
    <message>
        <source>Files Outside the Model&apos;s Folder</source>
        <translation>模型文件夹之外的文件</translation>
    </message>
    <message>
        <source>Those that are not ticked are left out.</source>
        <translation>未勾选的将被略去。</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>Lets the model read every file in the list.</source>
        <translation>允许模型读取列表中的所有文件。</translation>
    </message>
    <message>
        <source>%1 names these files. What you tick becomes part of the project and of its exports, so tick only what belongs to the model.</source>
        <translation>%1 引用了这些文件。勾选的文件会成为项目及其导出的一部分，因此请只勾选属于该模型的文件。</translation>
    </message>
</context>
<context>
    <name>sinew::PartBar</name>
    <message>
        <source>Choose a part, and click the limb that it is to fill.</source>
        <translation>选择一个部位，再单击要放入的肢体。</translation>
    </message>
    <message>
        <source>Add a part…</source>
        <translation>添加部位…</translation>
    </message>
    <message>
        <source>What the selected part is</source>
        <translation>所选部位的类型</translation>
    </message>
    <message>
        <source>How the leg stands: on its sole, on its toes, or out to the side</source>
        <translation>腿的站姿：脚掌着地、脚趾着地或向侧面伸出</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>The number of joints in the selected part</source>
        <translation>所选部位的关节数</translation>
    </message>
    <message>
        <source>Fingers</source>
        <translation>手指</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>扭转</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes the selected part (Delete).</source>
        <translation>移除所选部位 (Delete)。</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>站姿</translation>
    </message>
</context>
<context>
    <name>sinew::PartTool</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>请先搭建骨架。</translation>
    </message>
    <message>
        <source>Click a limb: fit the part into it · Shift: one side only · Esc: cancel</source>
        <translation>单击肢体：将部位适配其中 · Shift：仅单侧 · Esc：取消</translation>
    </message>
    <message>
        <source>Click: select a part · Delete: remove it</source>
        <translation>单击：选择部位 · Delete：移除</translation>
    </message>
</context>
<context>
    <name>sinew::PartsPanel</name>
    <message>
        <source>Parts</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Click a part or a joint to select it, then correct it below.</source>
        <translation>单击部位或关节以选中，然后在下方修正。</translation>
    </message>
    <message>
        <source>The part of the body that the selected joints are in</source>
        <translation>所选关节所在的身体部位</translation>
    </message>
    <message>
        <source>The character&apos;s own side, whatever the names say</source>
        <translation>角色自身的左右，与名称无关</translation>
    </message>
    <message>
        <source>Which of its kind on that side, counted from the front</source>
        <translation>该侧同类中从前数第几个</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>What the selected joints do there. Roots, tips and markers take no skin weight.</source>
        <translation>所选关节在此的作用。根、末端和标记不接受蒙皮权重。</translation>
    </message>
    <message>
        <source>Built like a person.</source>
        <translation>人形结构。</translation>
    </message>
    <message>
        <source>Built like a person, but not every limb was found. Takes of people need them all.</source>
        <translation>人形结构，但未找到全部四肢。人物动捕素材需要完整的四肢。</translation>
    </message>
    <message>
        <source>A creature. Legs: %L1</source>
        <translation>生物。腿数：%L1</translation>
    </message>
    <message>
        <source>Its names have left and right swapped.</source>
        <translation>其名称中的左右是反的。</translation>
    </message>
    <message>
        <source>Use Auto-Rig or draw joints, and the character&apos;s parts appear here.</source>
        <translation>使用“自动装配”或绘制关节后，角色的部位会显示在这里。</translation>
    </message>
</context>
<context>
    <name>sinew::PathTool</name>
    <message>
        <source>Click or drag on the floor: extend the path · Drag a point or the line: reshape · Right-click a point: remove</source>
        <translation>在地面上单击或拖动：延长路径 · 拖动点或线：调整形状 · 右击点：移除</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsFeature</name>
    <message>
        <source>Physics Tool</source>
        <translation>物理工具</translation>
    </message>
    <message>
        <source>Drag the handles of springs, colliders, ramps and balls.</source>
        <translation>拖动弹簧、碰撞体、斜坡和球的手柄。</translation>
    </message>
    <message>
        <source>Ripple Tool</source>
        <translation>涟漪工具</translation>
    </message>
    <message>
        <source>Poke a mesh, or paint where it ripples.</source>
        <translation>戳动网格，或绘制其产生涟漪的区域。</translation>
    </message>
    <message>
        <source>Add Springs</source>
        <translation>添加弹簧</translation>
    </message>
    <message>
        <source>Makes the selected joints, and those under them, swing after their animation.</source>
        <translation>使所选关节及其下级随动画滞后摆动。</translation>
    </message>
    <message>
        <source>Remove Springs</source>
        <translation>移除弹簧</translation>
    </message>
    <message>
        <source>From the selected joints and those under them.</source>
        <translation>从所选关节及其下级中移除。</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>适配碰撞体</translation>
    </message>
    <message>
        <source>Fits spheres and capsules to the whole body, going by its weights.</source>
        <translation>根据权重，为全身适配球体和胶囊体。</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>请先绑定网格。</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>添加碰撞体</translation>
    </message>
    <message>
        <source>Gives the active node a collider that fits it.</source>
        <translation>为活动节点添加与之适配的碰撞体。</translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation>添加斜坡</translation>
    </message>
    <message>
        <source>Adds a sloping board, where a thrown ball comes down.</source>
        <translation>在抛出的球的落点处添加一块斜板。</translation>
    </message>
    <message>
        <source>Remove Colliders</source>
        <translation>移除碰撞体</translation>
    </message>
    <message>
        <source>From the selected nodes.</source>
        <translation>从所选节点中移除。</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>添加球</translation>
    </message>
    <message>
        <source>Adds a ball that leaves the selected joint at this frame. With no joint selected, it is dropped.</source>
        <translation>添加一个在此帧脱离所选关节的球。未选择关节时，球将自由下落。</translation>
    </message>
    <message>
        <source>Throw Now</source>
        <translation>立即抛出</translation>
    </message>
    <message>
        <source>Lets the active node go as a ball at this frame.</source>
        <translation>在此帧将活动节点作为球抛出。</translation>
    </message>
    <message>
        <source>Cancel Throw</source>
        <translation>取消抛掷</translation>
    </message>
    <message>
        <source>The selected balls play as they are animated in this clip.</source>
        <translation>所选的球在此片段中将按自身的动画播放。</translation>
    </message>
    <message>
        <source>Remove Ball Physics</source>
        <translation>移除球的物理</translation>
    </message>
    <message>
        <source>The selected nodes are no longer balls.</source>
        <translation>所选节点将不再是球。</translation>
    </message>
    <message>
        <source>Open or add a mesh first.</source>
        <translation>请先打开或添加网格。</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>戳动</translation>
    </message>
    <message>
        <source>Then click a mesh to start a ripple at this frame.</source>
        <translation>然后单击网格，即可在此帧激起涟漪。</translation>
    </message>
    <message>
        <source>Paint Mask</source>
        <translation>绘制遮罩</translation>
    </message>
    <message>
        <source>Then paint where a mesh may ripple.</source>
        <translation>然后在网格上绘制可产生涟漪的区域。</translation>
    </message>
    <message>
        <source>Clear Ripple Mask</source>
        <translation>清除涟漪遮罩</translation>
    </message>
    <message>
        <source>Lets the whole mesh ripple.</source>
        <translation>使整个网格都可产生涟漪。</translation>
    </message>
    <message>
        <source>No mask is painted.</source>
        <translation>尚未绘制遮罩。</translation>
    </message>
    <message>
        <source>Remove Ripples</source>
        <translation>移除涟漪</translation>
    </message>
    <message>
        <source>From the mesh, with its mask and all its pokes.</source>
        <translation>从网格中移除，连同其遮罩和所有戳动。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Select something that has it first.</source>
        <translation>请先选择具有该效果的对象。</translation>
    </message>
    <message>
        <source>Add Swinging Chains</source>
        <translation>添加摆动链</translation>
    </message>
    <message>
        <source>Select the hair, skirt or cape first: its mesh, or its vertices.</source>
        <translation>请先选择头发、裙子或披风：其网格或顶点。</translation>
    </message>
    <message>
        <source>Centre of Mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Shows it with its path, and whether it is over what touches the floor.</source>
        <translation>显示质心及其轨迹，以及它是否位于触地部分的上方。</translation>
    </message>
    <message>
        <source>Make Ballistic…</source>
        <translation>生成抛体运动…</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsForms</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>A starting point for the numbers below</source>
        <translation>下方各数值的初始设置</translation>
    </message>
    <message>
        <source>Stiffness: how many times a second the chain swings</source>
        <translation>刚度：关节链每秒摆动的次数</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Damping: 0 swings on and on, 1 comes back without overshooting</source>
        <translation>阻尼：为 0 时持续摆动，为 1 时回位且不过冲</translation>
    </message>
    <message>
        <source>The share of gravity that pulls it from its animated pose</source>
        <translation>将其拉离动画姿势的重力比例</translation>
    </message>
    <message>
        <source>Gusting wind, in metres a second</source>
        <translation>阵风，单位为米/秒</translation>
    </message>
    <message>
        <source>How far each joint may bend from its animated pose, in degrees</source>
        <translation>每个关节可偏离动画姿势的角度，单位为度</translation>
    </message>
    <message>
        <source>How far it keeps from colliders, in metres</source>
        <translation>与碰撞体保持的距离，单位为米</translation>
    </message>
    <message>
        <source>The collider&apos;s shape</source>
        <translation>碰撞体的形状</translation>
    </message>
    <message>
        <source>Its radius, in metres</source>
        <translation>半径，单位为米</translation>
    </message>
    <message>
        <source>Its length without any round ends, in metres</source>
        <translation>长度（不含圆头），单位为米</translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation>宽度，单位为米</translation>
    </message>
    <message>
        <source>Its centre, in the node&apos;s own space</source>
        <translation>中心位置，位于节点自身的空间中</translation>
    </message>
    <message>
        <source>Its rotation on the node, in degrees</source>
        <translation>相对节点的旋转，单位为度</translation>
    </message>
    <message>
        <source>Balls and springs stop at height 0.</source>
        <translation>球和弹簧不会低于高度 0。</translation>
    </message>
    <message>
        <source>Gravity, in metres a second squared</source>
        <translation>重力，单位为米/秒²</translation>
    </message>
    <message>
        <source> m/s²</source>
        <translation> m/s²</translation>
    </message>
    <message>
        <source>How balls are stepped. Forward Euler gains a little energy as they fly.</source>
        <translation>球的积分方法。使用“前向欧拉”时，球在飞行中能量会略微增加。</translation>
    </message>
    <message>
        <source>The radius that it collides with, in metres</source>
        <translation>碰撞半径，单位为米</translation>
    </message>
    <message>
        <source>Its mass against other balls, in kilograms</source>
        <translation>与其他球碰撞时的质量，单位为千克</translation>
    </message>
    <message>
        <source> kg</source>
        <translation> kg</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps in a bounce</source>
        <translation>反弹后保留的速度比例</translation>
    </message>
    <message>
        <source>Friction: 0 slides, 1 grips and rolls</source>
        <translation>摩擦力：为 0 时滑动，为 1 时抓地滚动</translation>
    </message>
    <message>
        <source>How soon it stops rolling: 0 never, 1 at once</source>
        <translation>停止滚动的快慢：0 为永不停止，1 为立即停止</translation>
    </message>
    <message>
        <source>The frame at which it is let go</source>
        <translation>脱手时的帧</translation>
    </message>
    <message>
        <source>Its starting velocity, in metres a second</source>
        <translation>初速度，单位为米/秒</translation>
    </message>
    <message>
        <source>It also keeps the velocity and spin that it had when it was let go.</source>
        <translation>同时保留脱手时已有的速度和自转。</translation>
    </message>
    <message>
        <source>The joint that carries the ball until it is let go</source>
        <translation>脱手前持球的关节</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>How fast the waves travel, in metres a second</source>
        <translation>波的传播速度，单位为米/秒</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>How fast the waves die away, per second</source>
        <translation>波每秒衰减的快慢</translation>
    </message>
    <message>
        <source> /s</source>
        <translation> /s</translation>
    </message>
    <message>
        <source>How many times a second a dent springs back by itself</source>
        <translation>凹陷每秒自行回弹的次数</translation>
    </message>
    <message>
        <source>How deep a ball dents it, in metres for each metre a second. 0 ignores balls.</source>
        <translation>球撞出的凹陷深度，即每 1 米/秒的速度对应多少米。0 表示忽略球。</translation>
    </message>
    <message>
        <source>The frame of this poke</source>
        <translation>此次戳动所在的帧</translation>
    </message>
    <message>
        <source>Its depth, in metres. Below 0 it bulges.</source>
        <translation>深度，单位为米。小于 0 时向外鼓起。</translation>
    </message>
    <message>
        <source>Which of this clip&apos;s pokes to change</source>
        <translation>要更改此片段中的哪次戳动</translation>
    </message>
    <message>
        <source>Remove this poke</source>
        <translation>移除此次戳动</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>戳动</translation>
    </message>
    <message>
        <source>At frame %L1</source>
        <translation>第 %L1 帧</translation>
    </message>
    <message>
        <source>Click the joint that is to hold it.</source>
        <translation>请点击要握住它的关节。</translation>
    </message>
    <message>
        <source>Pick a node…</source>
        <translation>拾取节点…</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsHandles</name>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation>角度限制</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>End</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsPanel</name>
    <message>
        <source>Springs</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Select the first joint of a tail, an ear, hair or a cape, and press Add Springs. Then play a clip.</source>
        <translation>选择尾巴、耳朵、头发或披风的第一个关节，单击“添加弹簧”，然后播放片段。</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Fit Colliders wraps the body, so that springs and balls stay out of it. Select a node to change its own.</source>
        <translation>“适配碰撞体”会包裹身体，防止弹簧和球穿入。选择节点可更改其碰撞体。</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Select a hand, go to the frame where it lets go, and press Add Ball. Or select a prop of your own and press Throw Now.</source>
        <translation>选择一只手，转到松手的那一帧，然后单击“添加球”。也可选择自己的道具，再单击“立即抛出”。</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Press Poke and click a mesh to start a ripple at this frame. Paint Mask keeps it to one part, such as a belly.</source>
        <translation>单击“戳动”后再单击网格，即可在此帧激起涟漪。“绘制遮罩”可将其限制在某个部位，如肚子。</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Whether physics acts in this clip. Baking turns it off.</source>
        <translation>是否在此片段中启用物理模拟。烘焙后会自动关闭。</translation>
    </message>
    <message>
        <source>How far the bake may stray, in millimetres. Empty is 1 mm in 2 m of model.</source>
        <translation>烘焙允许的偏差，单位为毫米。留空则为每 2 m 模型尺寸 1 mm。</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>烘焙物理</translation>
    </message>
    <message>
        <source>Turns this clip&apos;s physics into keys and morph targets that you can edit. Export does that by itself.</source>
        <translation>将此片段的物理效果转为可编辑的关键帧和变形目标。导出时会自动执行此操作。</translation>
    </message>
    <message>
        <source>Nothing is simulated in this clip.</source>
        <translation>此片段中没有模拟对象。</translation>
    </message>
    <message>
        <source>Kinds of physics</source>
        <translation>物理类型</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsTool</name>
    <message>
        <source>Release: keep · Escape: cancel</source>
        <translation>松开：确认 · Esc：取消</translation>
    </message>
    <message>
        <source>Click: select a spring, collider or ball · Drag a square handle: change it</source>
        <translation>单击：选择弹簧、碰撞体或球 · 拖动方形手柄：调整</translation>
    </message>
</context>
<context>
    <name>sinew::Picker</name>
    <message>
        <source>Picker</source>
        <translation>拾取器</translation>
    </message>
    <message>
        <source>Click or box a control to select it. Shift adds. Squares are IK, and circles are joints.</source>
        <translation>点击或框选控制器。Shift 加选。方块是 IK，圆点是关节。</translation>
    </message>
    <message>
        <source>Rig the character, and its controls appear here.</source>
        <translation>装配角色后，其控制器会显示在这里。</translation>
    </message>
</context>
<context>
    <name>sinew::PlayblastJob</name>
    <message>
        <source>Playblast</source>
        <translation>播放预览</translation>
    </message>
    <message>
        <source>Numbered frames (*.png)</source>
        <translation>序列帧 (*.png)</translation>
    </message>
    <message>
        <source>Draws the clip from where you are looking now, or through that camera: as a video with its sound, a GIF or numbered PNG files.</source>
        <translation>从当前视点或该摄像机绘制片段：带声音的视频、GIF 或编号的 PNG 文件。</translation>
    </message>
    <message>
        <source>Video (*.mp4)</source>
        <translation>视频 (*.mp4)</translation>
    </message>
    <message>
        <source>Animated picture (*.gif)</source>
        <translation>动图 (*.gif)</translation>
    </message>
</context>
<context>
    <name>sinew::PoseLibraryPanel</name>
    <message>
        <source>Pose the character and press + to keep the pose. With joints selected, only theirs is kept.</source>
        <translation>为角色摆好姿势后，单击 + 即可保存。如果选择了关节，则仅保存这些关节的姿势。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Applies the pose to the other side.</source>
        <translation>将姿势应用到另一侧。</translation>
    </message>
    <message>
        <source>Saved poses</source>
        <translation>已保存的姿势</translation>
    </message>
    <message>
        <source>Drag to blend the chosen pose in, on the selection or on all its joints.</source>
        <translation>拖动以混入选定的姿势，作用于所选项或该姿势的全部关节。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>姿势库</translation>
    </message>
    <message>
        <source>%1
Double-click to apply. Click again to rename.</source>
        <translation>%1
双击可应用，再次单击可重命名。</translation>
    </message>
</context>
<context>
    <name>sinew::PosingActions</name>
    <message>
        <source>Select a control or a joint of an IK chain first.</source>
        <translation>请先选择 IK 链上的控制器或关节。</translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation>添加 IK</translation>
    </message>
    <message>
        <source>Gives the selected hands or feet a target and a pole, and legs a foot roll.</source>
        <translation>为所选的手或脚添加目标和极向量，并为腿部添加脚部滚动。</translation>
    </message>
    <message>
        <source>Add IK Chain…</source>
        <translation>添加 IK 链…</translation>
    </message>
    <message>
        <source>Gives the end of a chain of any length, such as a tail or a spine, a target.</source>
        <translation>为任意长度的关节链（如尾巴或脊柱）的末端添加目标。</translation>
    </message>
    <message>
        <source>IK Settings…</source>
        <translation>IK 设置…</translation>
    </message>
    <message>
        <source>Bake and Remove IK</source>
        <translation>烘焙并移除 IK</translation>
    </message>
    <message>
        <source>Switch to IK</source>
        <translation>切换到 IK</translation>
    </message>
    <message>
        <source>Choose a clip in the Animate workspace first.</source>
        <translation>请先在“动画”工作区中选择片段。</translation>
    </message>
    <message>
        <source>Switch to FK</source>
        <translation>切换到 FK</translation>
    </message>
    <message>
        <source>Pin or Unpin</source>
        <translation>固定或取消固定</translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation>添加瞄准</translation>
    </message>
    <message>
        <source>Makes the node selected first point at the second or, selected alone, at a new control.</source>
        <translation>使先选择的节点指向第二个节点；只选择一个节点时，则指向新控制器。</translation>
    </message>
    <message>
        <source>Select the node that aims, and Shift+click its target if it has one.</source>
        <translation>请选择进行瞄准的节点；如有目标，再 Shift+单击目标。</translation>
    </message>
    <message>
        <source>Share Rotation…</source>
        <translation>分担旋转…</translation>
    </message>
    <message>
        <source>Select the twist bone, then Shift+click the joint that it follows.</source>
        <translation>请先选择扭转骨骼，再 Shift+单击它要跟随的关节。</translation>
    </message>
    <message>
        <source>Follow From Here</source>
        <translation>从此帧起跟随</translation>
    </message>
    <message>
        <source>From this frame on, the node selected first follows the second or, selected alone, the world.</source>
        <translation>从此帧起，先选择的节点跟随第二个节点；只选择一个节点时，则跟随世界。</translation>
    </message>
    <message>
        <source>Select the node, and Shift+click what it is to follow.</source>
        <translation>请先选择节点，再 Shift+单击它要跟随的对象。</translation>
    </message>
    <message>
        <source>Remove Constraint…</source>
        <translation>移除约束…</translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation>请先切换到“蒙皮”或“动画”工作区。</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation>复制姿势</translation>
    </message>
    <message>
        <source>Copies the pose of the selection or, with nothing selected, of the whole character.</source>
        <translation>复制所选项的姿势；未选择时复制整个角色的姿势。</translation>
    </message>
    <message>
        <source>Copied the whole pose.</source>
        <translation>已复制完整姿势。</translation>
    </message>
    <message>
        <source>Copied the pose of the selection: %L1</source>
        <translation>已复制 %L1 个所选项的姿势</translation>
    </message>
    <message>
        <source>Copy a pose first.</source>
        <translation>请先复制姿势。</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>粘贴姿势</translation>
    </message>
    <message>
        <source>Gives the copied nodes the pose that they had.</source>
        <translation>将被复制的节点恢复为复制时的姿势。</translation>
    </message>
    <message>
        <source>Paste Mirrored</source>
        <translation>镜像粘贴</translation>
    </message>
    <message>
        <source>Pastes the pose with left and right swapped.</source>
        <translation>左右互换后粘贴姿势。</translation>
    </message>
    <message>
        <source>Save Pose…</source>
        <translation>保存姿势…</translation>
    </message>
    <message>
        <source>Keeps the pose in the library: of the selection if it holds several nodes, else of all.</source>
        <translation>将姿势存入姿势库：选择了多个节点时仅保存所选项，否则保存全部。</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Breakdown…</source>
        <translation>中间帧…</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>请先切换到“动画”工作区。</translation>
    </message>
    <message>
        <source>Drag to pose the selection, or everything, between its previous key and its next. The ends overshoot.</source>
        <translation>拖动以将所选项或全部节点摆在上一个和下一个关键帧之间。拖到两端会产生过冲。</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>中间帧</translation>
    </message>
    <message>
        <source>Choose a layer on the Layers page first.</source>
        <translation>请先在“动画层”页中选择一个层。</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新建层</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>删除层</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>上移层</translation>
    </message>
    <message>
        <source>Moves the layer up the stack.</source>
        <translation>将此层上移一位。</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>下移层</translation>
    </message>
    <message>
        <source>Moves the layer down the stack.</source>
        <translation>将此层下移一位。</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>向下合并</translation>
    </message>
    <message>
        <source>Mask to Selection</source>
        <translation>以所选为遮罩</translation>
    </message>
    <message>
        <source>Lets the layer act only on the selection and what is under it.</source>
        <translation>使此层仅作用于所选项及其下级。</translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation>清除遮罩</translation>
    </message>
    <message>
        <source>Lets the layer act on every node.</source>
        <translation>使此层作用于所有节点。</translation>
    </message>
    <message>
        <source>Keys go into the layer “%1”</source>
        <translation>关键帧将写入动画层“%1”</translation>
    </message>
    <message>
        <source>Key Layer Weight</source>
        <translation>为层权重设置关键帧</translation>
    </message>
    <message>
        <source>Keys the weight on this frame, or removes the key that is there. Once it has keys, every change makes one.</source>
        <translation>在此帧为权重设置关键帧，或移除已有的。一旦有关键帧，每次更改都会生成一个。</translation>
    </message>
    <message>
        <source>Share with Selected Clips</source>
        <translation>与所选片段共享</translation>
    </message>
    <message>
        <source>Choose a layer, then Ctrl+click the other clips in the list.</source>
        <translation>请选择一个层，然后在列表中 Ctrl+点击其他片段。</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>停止共享</translation>
    </message>
    <message>
        <source>Makes the layer this clip&apos;s alone. The other clips keep theirs.</source>
        <translation>使该层只属于此片段。其他片段保留各自的层。</translation>
    </message>
</context>
<context>
    <name>sinew::Preconditions</name>
    <message>
        <source>Select something first.</source>
        <translation>请先选择对象。</translation>
    </message>
    <message>
        <source>Select only joints first.</source>
        <translation>请先选择关节，且只选择关节。</translation>
    </message>
    <message>
        <source>Select only meshes first.</source>
        <translation>请先选择网格，且只选择网格。</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>请先选择或添加片段。</translation>
    </message>
    <message>
        <source>Go to the Rig workspace first.</source>
        <translation>请先切换到“装配”工作区。</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>请先打开或导入网格。</translation>
    </message>
</context>
<context>
    <name>sinew::PreferencesDialog</name>
    <message>
        <source>The language and the size change when Sinew next starts.</source>
        <translation>语言和大小将在 Sinew 下次启动时生效。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>界面大小</translation>
    </message>
    <message>
        <source>Begin on the start screen</source>
        <translation>启动时显示开始屏幕</translation>
    </message>
    <message>
        <source>Else Sinew begins with an empty project.</source>
        <translation>否则 Sinew 将以空项目启动。</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Puts the preferences, the shortcuts and the layout back as they came.</source>
        <translation>将首选项、快捷键和布局恢复为初始状态。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>sinew::ProblemList</name>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 项。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Selects the joint or mesh that this is about.</source>
        <translation>选择相关的关节或网格。</translation>
    </message>
</context>
<context>
    <name>sinew::ProjectFile</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>已导出 %1（%2）。</translation>
    </message>
</context>
<context>
    <name>sinew::RadiusTool</name>
    <message>
        <source>Click: select a bone · Drag its handle: set its radius and bind by inverse distance · Right-click it: use the common radius</source>
        <translation>单击：选择骨骼 · 拖动其手柄：设置半径并按反距离绑定 · 右击手柄：使用通用半径</translation>
    </message>
</context>
<context>
    <name>sinew::ReachTool</name>
    <message>
        <source>Shift: only up and down, or only level · Esc: cancel</source>
        <translation>Shift：仅垂直或仅水平 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag a joint, a control or a trail&apos;s key · Shift+click: add, to drag several · %1: pin</source>
        <translation>拖动关节、控制器或运动轨迹上的关键帧 · Shift+单击：加选以同时拖动 · %1：固定</translation>
    </message>
    <message>
        <source>How many joints bend. Left empty, those up to where the skeleton branches.</source>
        <translation>弯曲的关节数。留空则一直到骨架的分支处。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节数</translation>
    </message>
    <message>
        <source>The solver. Automatic solves arms and legs analytically.</source>
        <translation>解算器。“自动”会用解析法解算手臂和腿。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation>阻尼最小二乘</translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation>雅可比转置</translation>
    </message>
    <message>
        <source>Keep orientation</source>
        <translation>保持朝向</translation>
    </message>
    <message>
        <source>The dragged joint keeps facing as it does.</source>
        <translation>被拖动的关节保持当前朝向。</translation>
    </message>
    <message>
        <source>Frame %L1</source>
        <translation>第 %L1 帧</translation>
    </message>
</context>
<context>
    <name>sinew::ReadingAttempt</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
</context>
<context>
    <name>sinew::ReceiptView</name>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Shows the clip and the moment of the worst error.</source>
        <translation>显示出现最大误差的片段和时刻。</translation>
    </message>
    <message>
        <source>Beyond the tolerance of %L1 mm</source>
        <translation>超出 %L1 mm 的容差</translation>
    </message>
    <message>
        <source>Plays as authored, within %L1 mm</source>
        <translation>播放效果与制作时一致，误差在 %L1 mm 以内</translation>
    </message>
    <message>
        <source>After an export, the file is read back and played beside the project. Its worst error shows here.</source>
        <translation>导出后会重新读取文件，并与项目对照播放。最大误差将显示在此处。</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 个文件</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Clips: %L2
Keys: %L3 (%L4 in the project)</source>
        <translation>顶点：%L1 · 片段：%L2
关键帧：%L3（项目中为 %L4）</translation>
    </message>
    <message>
        <source>The project has changed since this export.</source>
        <translation>此次导出后项目已更改。</translation>
    </message>
    <message>
        <source>A key here is a whole translation, rotation or scale. Reduce Keys counts each axis.</source>
        <translation>此处一个关键帧指完整的平移、旋转或缩放。“精简关键帧”则按每个轴计数。</translation>
    </message>
</context>
<context>
    <name>sinew::RecipeCommands</name>
    <message>
        <source>Adjust Last Edit…</source>
        <translation>调整上次编辑…</translation>
    </message>
    <message>
        <source>Does the last edit again with other values.</source>
        <translation>用其他数值重新执行上次编辑。</translation>
    </message>
    <message>
        <source>Make an edit first.</source>
        <translation>请先进行一次编辑。</translation>
    </message>
    <message>
        <source>The last edit has no values.</source>
        <translation>上次编辑没有可调整的数值。</translation>
    </message>
    <message>
        <source>Record Recipe</source>
        <translation>录制操作脚本</translation>
    </message>
    <message>
        <source>Records your edits, to repeat them on other files. Turn it off to save them.</source>
        <translation>录制您的编辑，以便在其他文件上重复执行。关闭录制即可保存。</translation>
    </message>
    <message>
        <source>Discard Recording</source>
        <translation>放弃录制</translation>
    </message>
    <message>
        <source>Stops recording without saving. The edits stay.</source>
        <translation>停止录制且不保存。所做的编辑会保留。</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>当前未在录制。</translation>
    </message>
    <message>
        <source>Run Recipe…</source>
        <translation>运行操作脚本…</translation>
    </message>
    <message>
        <source>Repeats recorded edits on this project, as one undo step.</source>
        <translation>在此项目上重复执行已录制的编辑，计为一个撤销步骤。</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>保存操作脚本</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>操作脚本 (*.json)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation>运行操作脚本</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
</context>
<context>
    <name>sinew::Recorder</name>
    <message>
        <source>Another project was opened, so the recording starts again.</source>
        <translation>已打开另一个项目，因此录制将重新开始。</translation>
    </message>
</context>
<context>
    <name>sinew::Recovery</name>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation>自动保存无法正常工作，请经常手动保存。%1</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
</context>
<context>
    <name>sinew::ReduceControl</name>
    <message>
        <source>How far a joint or the skin may stray, in millimetres</source>
        <translation>关节或蒙皮允许的偏差，单位为毫米</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How far a joint or the skin may stray, in millimetres. Drag to preview fewer or more keys.</source>
        <translation>关节或蒙皮允许的偏差，单位为毫米。拖动可预览增减关键帧的效果。</translation>
    </message>
    <message>
        <source>Ends the preview, and leaves the clip as it is.</source>
        <translation>结束预览，片段保持不变。</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>精简关键帧</translation>
    </message>
    <message>
        <source>Fits curves with few keys to the clip, within the tolerance on the Takes page.</source>
        <translation>在“动捕素材”页设定的容差内，用少量关键帧为片段拟合曲线。</translation>
    </message>
    <message>
        <source>Fitting curves</source>
        <translation>正在拟合曲线</translation>
    </message>
    <message>
        <source>%L1 of %L2 keys (%L3 %). Largest error: %L4 mm.</source>
        <translation>关键帧：%L1 / %L2（%L3%）。最大误差：%L4 mm。</translation>
    </message>
    <message>
        <source>Drag the slider to preview the clip with fewer keys.</source>
        <translation>拖动滑块可预览精简关键帧后的片段。</translation>
    </message>
    <message>
        <source>Fewer keys were only previewed. Press Reduce Keys to keep them.</source>
        <translation>精简只是预览。按“精简关键帧”才会保留。</translation>
    </message>
</context>
<context>
    <name>sinew::ReferenceFeature</name>
    <message>
        <source>References…</source>
        <translation>参考…</translation>
    </message>
    <message>
        <source>Pictures behind the character, and a clip&apos;s video and sound.</source>
        <translation>角色后方的图片，以及片段的视频和声音。</translation>
    </message>
    <message>
        <source>Video over the View</source>
        <translation>视频覆盖视图</translation>
    </message>
    <message>
        <source>Lays the clip&apos;s video over the whole view, to trace it.</source>
        <translation>把片段的视频铺满整个视图，以便描摹。</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Find Missing References…</source>
        <translation>查找缺失的参考…</translation>
    </message>
    <message>
        <source>The project has no references.</source>
        <translation>项目中没有参考。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
</context>
<context>
    <name>sinew::ReferenceWindow</name>
    <message>
        <source>References</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Front picture</source>
        <translation>正面图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Side picture</source>
        <translation>侧面图片</translation>
    </message>
    <message>
        <source>This clip&apos;s video</source>
        <translation>此片段的视频</translation>
    </message>
    <message>
        <source>Videos, or the first of numbered pictures (%1)</source>
        <translation>视频，或编号图片中的第一张 (%1)</translation>
    </message>
    <message>
        <source>This clip&apos;s sound</source>
        <translation>此片段的声音</translation>
    </message>
    <message>
        <source>Sounds and videos (%1)</source>
        <translation>声音和视频 (%1)</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be shown. Save it as PNG or JPEG.</source>
        <translation>“%1”不是可显示的图片。请另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>Chooses the file. The project keeps its name, not a copy.</source>
        <translation>选择文件。项目只保存其名称，不保存副本。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>缺失：%1</translation>
    </message>
    <message>
        <source>How tall the picture is, in metres</source>
        <translation>图片的高度，单位为米</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The place that its middle lies behind, in metres</source>
        <translation>其中心正前方的位置，单位为米</translation>
    </message>
    <message>
        <source>The frame at which it begins. Below 0 skips its beginning.</source>
        <translation>开始的帧。小于 0 则跳过开头。</translation>
    </message>
    <message>
        <source>How much it hides what is behind it</source>
        <translation>遮挡后方内容的程度</translation>
    </message>
</context>
<context>
    <name>sinew::RetargetDialog</name>
    <message>
        <source>Retarget</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Adds the takes as clips, and remembers your corrections.</source>
        <translation>将素材添加为片段，并记住您的修正。</translation>
    </message>
    <message>
        <source>Retarget %1</source>
        <translation>重定向 %1</translation>
    </message>
    <message>
        <source>Retarget %1 and %2 more</source>
        <translation>重定向 %1 及另外 %2 个文件</translation>
    </message>
    <message>
        <source>Frame of the take</source>
        <translation>素材的帧</translation>
    </message>
    <message>
        <source>Plays the take on both skeletons. At the far left they are at rest.</source>
        <translation>在两个骨架上播放素材。拖到最左端时为静止姿势。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation>关节映射</translation>
    </message>
    <message>
        <source>Which joint of the take drives each of the character&apos;s. Your corrections are in colour.</source>
        <translation>角色的各关节分别由素材的哪个关节驱动。您的修正以彩色显示。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The take&apos;s joint that drives the chosen one</source>
        <translation>驱动所选关节的素材关节</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>驱动关节</translation>
    </message>
    <message>
        <source>All %1 clips</source>
        <translation>全部 %1 个片段</translation>
    </message>
    <message>
        <source>Which of the file&apos;s clips to retarget</source>
        <translation>要重定向文件中的哪些片段</translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation>锁定触地的脚</translation>
    </message>
    <message>
        <source>Keeps the feet from sliding or sinking, by IK.</source>
        <translation>通过 IK 防止脚部滑动或陷入地面。</translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation>从角色所在位置开始</translation>
    </message>
    <message>
        <source>Else a take keeps its own place on the floor.</source>
        <translation>否则素材会保持其在地面上的原始位置。</translation>
    </message>
    <message>
        <source>Automatic Map</source>
        <translation>自动映射</translation>
    </message>
    <message>
        <source>Drops your corrections.</source>
        <translation>放弃您的修正。</translation>
    </message>
    <message>
        <source>Load Map…</source>
        <translation>加载映射…</translation>
    </message>
    <message>
        <source>Takes the pairs from a joint map file.</source>
        <translation>从关节映射文件中读取配对。</translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation>保存映射…</translation>
    </message>
    <message>
        <source>Writes the pairs to a file, for other projects and for scripts.</source>
        <translation>将配对写入文件，供其他项目和脚本使用。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Closes this and changes nothing (Escape).</source>
        <translation>关闭且不做任何更改（Esc）。</translation>
    </message>
    <message>
        <source>Save Joint Map</source>
        <translation>保存关节映射</translation>
    </message>
    <message>
        <source>Load Joint Map</source>
        <translation>加载关节映射</translation>
    </message>
    <message>
        <source>Joint maps (*.json)</source>
        <translation>关节映射 (*.json)</translation>
    </message>
    <message>
        <source>Bind pose</source>
        <translation>绑定姿势</translation>
    </message>
    <message>
        <source>The pose that answers to the take&apos;s standing pose. To make one, pose the character and save it on the Poses page.</source>
        <translation>与素材站姿对应的姿势。摆好姿势并在“姿势”页保存即可创建。</translation>
    </message>
    <message>
        <source>Keep limbs out of the body</source>
        <translation>避免肢体穿入身体</translation>
    </message>
    <message>
        <source>Arms clear the skin, legs clear each other, and what the take touches is touched.</source>
        <translation>手臂避开蒙皮，双腿互相避让，素材中接触之处仍保持接触。</translation>
    </message>
    <message>
        <source>Arm space</source>
        <translation>手臂间距</translation>
    </message>
    <message>
        <source>Lifts the arms from the trunk, in degrees. The character remembers it.</source>
        <translation>将手臂抬离躯干的角度（度）。角色会记住此值。</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>站姿</translation>
    </message>
    <message>
        <source>Moves each foot outwards, in metres. The character remembers it.</source>
        <translation>每只脚外移的距离（米）。角色会记住此值。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
</context>
<context>
    <name>sinew::RigFeature</name>
    <message>
        <source>Draw Joints</source>
        <translation>绘制关节</translation>
    </message>
    <message>
        <source>Click along a limb to lay a chain of joints inside it.</source>
        <translation>沿肢体单击，在其内部创建关节链。</translation>
    </message>
    <message>
        <source>Draw Tube</source>
        <translation>绘制管状体</translation>
    </message>
    <message>
        <source>Draw a tail or tentacle with its own joint chain.</source>
        <translation>绘制自带关节链的尾巴或触手。</translation>
    </message>
    <message>
        <source>Auto-Rig</source>
        <translation>自动装配</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>插入关节</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>拆分…</translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation>设为根</translation>
    </message>
    <message>
        <source>Orient…</source>
        <translation>定向…</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>添加挂点</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Symmetry Plane…</source>
        <translation>对称平面…</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Repeats every edit of the skeleton, its constraints and its physics on the other side, and keeps left and right names in step.</source>
        <translation>将对骨架、约束和物理的每次编辑重复到另一侧，并保持左右名称一致。</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>另存为模板…</translation>
    </message>
    <message>
        <source>Saves this skeleton, so that Auto-Rig can fit it to other characters.</source>
        <translation>保存此骨架，以便“自动装配”将其适配到其他角色。</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation>Sinew 项目 (*.sinew)</translation>
    </message>
    <message>
        <source>Build a skeleton first.</source>
        <translation>请先搭建骨架。</translation>
    </message>
    <message>
        <source>Recognise Parts</source>
        <translation>识别部位</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>交换左右</translation>
    </message>
    <message>
        <source>Find Tip</source>
        <translation>查找末端</translation>
    </message>
    <message>
        <source>Puts the tip of the selected bone at the far end of its skin.</source>
        <translation>将所选骨骼的末端放到其蒙皮的远端。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Finds the limbs of any creature, and fits a skeleton into them for you to correct.</source>
        <translation>识别任意生物的肢体并适配骨架，供您修正。</translation>
    </message>
    <message>
        <source>Edit Parts</source>
        <translation>编辑部位</translation>
    </message>
    <message>
        <source>Adds, changes or removes a limb of a finished rig, and keeps its weights and clips.</source>
        <translation>为已完成的装配添加、更改或移除肢体，并保留其权重和片段。</translation>
    </message>
    <message>
        <source>Name Chain…</source>
        <translation>命名关节链…</translation>
    </message>
</context>
<context>
    <name>sinew::RippleTool</name>
    <message>
        <source>Click: poke at this frame · Ctrl: bulge · Right-click a poke: remove it · [ ]: size</source>
        <translation>单击：在此帧戳动 · Ctrl：鼓起 · 右击戳动点：移除 · [ ]：大小</translation>
    </message>
    <message>
        <source>Drag: paint where the mesh ripples · Ctrl: erase · [ ]: size</source>
        <translation>拖动：绘制网格产生涟漪的区域 · Ctrl：擦除 · [ ]：大小</translation>
    </message>
    <message>
        <source>Whether a click pokes the mesh, or paints where it may ripple</source>
        <translation>单击时是戳动网格，还是绘制可产生涟漪的区域</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>戳动</translation>
    </message>
    <message>
        <source>Paint mask</source>
        <translation>绘制遮罩</translation>
    </message>
    <message>
        <source>The radius of a poke or of the brush, in metres ([ and ])</source>
        <translation>戳动或笔刷的半径，单位为米（[ 和 ]）</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>How deep a new poke is, in metres</source>
        <translation>新戳动的深度，单位为米</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
</context>
<context>
    <name>sinew::SceneFeature</name>
    <message>
        <source>Select All Joints</source>
        <translation>选择所有关节</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Select Branch</source>
        <translation>选择分支</translation>
    </message>
    <message>
        <source>Adds everything under the selection.</source>
        <translation>加选所选项的所有下级。</translation>
    </message>
    <message>
        <source>Select Other Side</source>
        <translation>选择另一侧</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translation>选择父级</translation>
    </message>
    <message>
        <source>Select Child</source>
        <translation>选择子级</translation>
    </message>
    <message>
        <source>Select Previous Sibling</source>
        <translation>选择上一个同级</translation>
    </message>
    <message>
        <source>Select Next Sibling</source>
        <translation>选择下一个同级</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deletes the selection and all under it. Skin weights go to the parent.</source>
        <translation>删除所选项及其所有下级。蒙皮权重将转给父级。</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>融并</translation>
    </message>
    <message>
        <source>Deletes only the selection. Its children keep their place and motion.</source>
        <translation>仅删除所选项，其子级的位置和动作保持不变。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Batch Rename…</source>
        <translation>批量重命名…</translation>
    </message>
    <message>
        <source>Parent to Last Selected</source>
        <translation>将最后所选设为父级</translation>
    </message>
    <message>
        <source>Select the children, then Shift+click the parent.</source>
        <translation>请先选择子级，再 Shift+单击父级。</translation>
    </message>
    <message>
        <source>Clear Parent</source>
        <translation>清除父级</translation>
    </message>
    <message>
        <source>Makes the selection roots, leaving them where they are.</source>
        <translation>将所选项变为根节点，位置保持不变。</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Hides everything but the selection.</source>
        <translation>隐藏所选项以外的所有内容。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Shows everything that is hidden.</source>
        <translation>显示所有隐藏的内容。</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>锁定或解锁</translation>
    </message>
    <message>
        <source>Add Box…</source>
        <translation>添加长方体…</translation>
    </message>
    <message>
        <source>Add Sphere…</source>
        <translation>添加球体…</translation>
    </message>
    <message>
        <source>Add Cylinder…</source>
        <translation>添加圆柱体…</translation>
    </message>
    <message>
        <source>Add Plane…</source>
        <translation>添加平面…</translation>
    </message>
    <message>
        <source>With a joint or a socket selected, it becomes a rigid prop there.</source>
        <translation>选中关节或插槽时，它会成为该处的刚性道具。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>编组</translation>
    </message>
    <message>
        <source>Attach as Prop</source>
        <translation>附加为道具</translation>
    </message>
    <message>
        <source>Fixes the selected meshes rigidly to the joint selected last.</source>
        <translation>将所选网格刚性固定到最后选择的关节上。</translation>
    </message>
    <message>
        <source>Select the meshes, then Shift+click the joint.</source>
        <translation>请先选择网格，再 Shift+单击关节。</translation>
    </message>
    <message>
        <source>Transform Mesh…</source>
        <translation>变换网格…</translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation>应用变换</translation>
    </message>
    <message>
        <source>Height and Facing…</source>
        <translation>高度和朝向…</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>请先打开或创建内容。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>按名称查找</translation>
    </message>
    <message>
        <source>Shows only the nodes whose names hold this text.</source>
        <translation>仅显示名称包含此文本的节点。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Selects the character&apos;s joints and their controls.</source>
        <translation>选择角色的关节及其控制器。</translation>
    </message>
    <message>
        <source>Goes to the same nodes on the other side.</source>
        <translation>转到另一侧的相同节点。</translation>
    </message>
    <message>
        <source>Show or Hide in the Game</source>
        <translation>在游戏中显示或隐藏</translation>
    </message>
</context>
<context>
    <name>sinew::SceneTree</name>
    <message>
        <source>Scene tree</source>
        <translation>场景树</translation>
    </message>
    <message>
        <source>Lock or unlock (%1)</source>
        <translation>锁定或解锁（%1）</translation>
    </message>
    <message>
        <source>Hide or show (%1)</source>
        <translation>隐藏或显示（%1）</translation>
    </message>
    <message>
        <source>Open or import a model, and its parts appear here.</source>
        <translation>打开或导入模型后，其各部分会显示在此处。</translation>
    </message>
</context>
<context>
    <name>sinew::SculptTool</name>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Drag: sculpt · Shift: smooth · Ctrl: deflate or erase · [ ]: size</source>
        <translation>拖动：雕刻 · Shift：平滑 · Ctrl：收缩或擦除 · [ ]：大小</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation>笔刷半径，单位为米（[ 和 ]）</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Strength, from 0 to 1. Pen pressure scales it.</source>
        <translation>强度，从 0 到 1。随笔压变化。</translation>
    </message>
    <message>
        <source>What the brush does</source>
        <translation>笔刷的作用</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>抓取</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Inflate</source>
        <translation>膨胀</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>压平</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation>笔刷是影响其范围内的所有部分，还是仅沿表面作用</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Sculpts the other side too. A shape or a corrective of one side gets its twin.</source>
        <translation>同时雕刻另一侧。单侧的形状或修正形状会得到对侧的形状。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Sculpts only the selected meshes, and drives a corrective by the selected joints.</source>
        <translation>只雕刻所选网格，并用所选关节驱动修正形状。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Sculpting a corrective for this pose</source>
        <translation>正在雕刻此姿势的修正形状</translation>
    </message>
    <message>
        <source>Sculpting “%1”</source>
        <translation>正在雕刻“%1”</translation>
    </message>
</context>
<context>
    <name>sinew::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>sinew::SelectTool</name>
    <message>
        <source>Click: select · Shift: add or remove · Drag: box · Double-click: mesh · %1, %2, %3: move, rotate, scale</source>
        <translation>单击：选择 · Shift：加选或减选 · 拖动：框选 · 双击：网格 · %1、%2、%3：移动、旋转、缩放</translation>
    </message>
</context>
<context>
    <name>sinew::SelectionSets</name>
    <message>
        <source>Selects this set. Shift adds it to the selection.</source>
        <translation>选择此集合。按 Shift 加入当前选择。</translation>
    </message>
    <message>
        <source>Delete the selection set</source>
        <translation>删除该选择集</translation>
    </message>
</context>
<context>
    <name>sinew::Session</name>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>The stepped preview is off, since this frame lies between keys.</source>
        <translation>此帧位于关键帧之间，阶跃预览已关闭。</translation>
    </message>
</context>
<context>
    <name>sinew::ShapeSection</name>
    <message>
        <source>Create Controls builds an animator&apos;s rig from the parts. Select any node to give it a shape of its own.</source>
        <translation>“创建控制器”会根据部位构建动画装配。选择任意节点可为其指定形状。</translation>
    </message>
    <message>
        <source>The outline by which the node is seen and picked</source>
        <translation>用于显示和选取节点的轮廓</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation>宽度，单位为米</translation>
    </message>
    <message>
        <source>Where it is from the node, in metres</source>
        <translation>相对节点的位置（米）</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Its turn on the node, in degrees</source>
        <translation>在节点上的旋转（度）</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Gives the shape a colour of its own.</source>
        <translation>为形状指定自己的颜色。</translation>
    </message>
    <message>
        <source>Colour by Side</source>
        <translation>按左右着色</translation>
    </message>
    <message>
        <source>Blue on the left, red on the right and yellow in the middle</source>
        <translation>左侧蓝色，右侧红色，中间黄色</translation>
    </message>
    <message>
        <source>Posing by hand leaves a locked channel as it is.</source>
        <translation>手动摆姿势不会改变已锁定的通道。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
</context>
<context>
    <name>sinew::ShapeTree</name>
    <message>
        <source>Brows</source>
        <translation>眉毛</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Cheeks and nose</source>
        <translation>脸颊和鼻子</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>下颌</translation>
    </message>
    <message>
        <source>Visemes</source>
        <translation>视素</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>嘴</translation>
    </message>
    <message>
        <source>Correctives</source>
        <translation>修正形状</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Drag a slider, or click it to type. Left and Right step it, and the diamond keys it. Double-click a name to rename.</source>
        <translation>拖动滑块，或单击以输入。左右键可步进，菱形用于设置关键帧。双击名称可重命名。</translation>
    </message>
</context>
<context>
    <name>sinew::ShapesFeature</name>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>请先打开或导入网格。</translation>
    </message>
    <message>
        <source>The character has no shapes yet.</source>
        <translation>角色还没有形状。</translation>
    </message>
    <message>
        <source>Choose a shape in the Shapes panel first.</source>
        <translation>请先在“形状”面板中选择形状。</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新建形状</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Rename Shape…</source>
        <translation>重命名形状…</translation>
    </message>
    <message>
        <source>Group Shapes…</source>
        <translation>形状分组…</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>复制形状</translation>
    </message>
    <message>
        <source>Mirror Shape</source>
        <translation>镜像形状</translation>
    </message>
    <message>
        <source>Split into Left and Right</source>
        <translation>拆分为左右</translation>
    </message>
    <message>
        <source>Delete Shapes</source>
        <translation>删除形状</translation>
    </message>
    <message>
        <source>Reset Shapes</source>
        <translation>重置形状</translation>
    </message>
    <message>
        <source>Sets every slider that is raised back to 0. In a clip, that makes keys.</source>
        <translation>将所有滑块归零。在片段中会生成关键帧。</translation>
    </message>
    <message>
        <source>Shape from File…</source>
        <translation>从文件创建形状…</translation>
    </message>
    <message>
        <source>Transfer Shapes from File…</source>
        <translation>从文件传递形状…</translation>
    </message>
    <message>
        <source>Select the meshes that take, then Shift+click the one that gives.</source>
        <translation>请先选择接收的网格，再 Shift+单击来源网格。</translation>
    </message>
    <message>
        <source>Shape from Mesh</source>
        <translation>从网格创建形状</translation>
    </message>
    <message>
        <source>Makes a shape of how the mesh selected last, a remodelled copy, differs from the first.</source>
        <translation>用最后选择的网格（修改过的副本）与第一个网格的差异创建形状。</translation>
    </message>
    <message>
        <source>Transfer Shapes</source>
        <translation>传递形状</translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the shapes of the mesh selected last.</source>
        <translation>把最后选择的网格的形状传给所选网格，如衣物。</translation>
    </message>
    <message>
        <source>Import Shape Animation…</source>
        <translation>导入形状动画…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>雕刻</translation>
    </message>
    <message>
        <source>Sculpt the chosen shape or, on a posed mesh, a corrective for that pose.</source>
        <translation>雕刻所选形状；在摆好姿势的网格上则雕刻该姿势的修正形状。</translation>
    </message>
    <message>
        <source>Sculpt Corrective</source>
        <translation>雕刻修正形状</translation>
    </message>
    <message>
        <source>Mends how this pose looks. What you sculpt shows whenever the joints there bend this way.</source>
        <translation>修正此姿势的外观。每当该处关节这样弯曲时，雕刻的效果就会显示。</translation>
    </message>
    <message>
        <source>Pose a joint in the Skin or Animate workspace first.</source>
        <translation>请先在“蒙皮”或“动画”工作区中摆动关节。</translation>
    </message>
    <message>
        <source>Add Driver…</source>
        <translation>添加驱动器…</translation>
    </message>
    <message>
        <source>Add Face Controls…</source>
        <translation>添加面部控制器…</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Find a shape</source>
        <translation>查找形状</translation>
    </message>
    <message>
        <source>Shows only the shapes whose name or group holds this text.</source>
        <translation>只显示名称或分组包含此文本的形状。</translation>
    </message>
    <message>
        <source>More for shapes</source>
        <translation>更多形状操作</translation>
    </message>
    <message>
        <source>There are no shapes yet. Add one and sculpt it, or pose a joint and sculpt a corrective.</source>
        <translation>还没有形状。请添加一个并雕刻，或摆动关节后雕刻修正形状。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面部</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>驱动器</translation>
    </message>
</context>
<context>
    <name>sinew::ShareBars</name>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
</context>
<context>
    <name>sinew::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Find by name or key</source>
        <translation>按名称或按键查找</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Gives every action its original keys.</source>
        <translation>恢复所有命令的初始快捷键。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Click here, then press the keys for the chosen action.</source>
        <translation>单击此处，然后按下要用于所选命令的按键。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Leaves the chosen action without keys.</source>
        <translation>清除所选命令的快捷键。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Gives the chosen action its original keys.</source>
        <translation>恢复所选命令的初始快捷键。</translation>
    </message>
    <message>
        <source>These keys were taken from “%1”.</source>
        <translation>已从“%1”移除此快捷键。</translation>
    </message>
</context>
<context>
    <name>sinew::ShownCurves</name>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IK 混合</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>脚部滚动</translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation>瞄准权重</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分担</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>Morph %1</source>
        <translation>变形目标 %1</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>脚部侧倾</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>张开</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
</context>
<context>
    <name>sinew::SimilarityMap</name>
    <message>
        <source>Similarity map</source>
        <translation>相似度图</translation>
    </message>
    <message>
        <source>The first take runs down and the second across; bright frames are alike. White dots are transitions of the graph, rings are too rough or dead ends, and red ones are forbidden. Click one to preview or forbid it.</source>
        <translation>第一个素材纵向排列，第二个横向排列；越亮表示两帧越相似。白点是运动图中的过渡，圆环表示过于生硬或通向死路，红色表示已禁用。单击可预览或禁用。</translation>
    </message>
</context>
<context>
    <name>sinew::SizeCurve</name>
    <message>
        <source>The size at each tolerance. Drag to choose one.</source>
        <translation>各容差下的大小。拖动以选择。</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
</context>
<context>
    <name>sinew::SizePage</name>
    <message>
        <source>Spends the tolerance on a smaller glTF file, as far as the engine reads one.</source>
        <translation>在引擎可读取的范围内，利用容差缩小 glTF 文件。</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>请先打开或创建内容。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>%1, with a worst error of %L2 mm.</source>
        <translation>%1，最大误差 %L2 mm。</translation>
    </message>
    <message>
        <source>About %1, with a worst error of about %L2 mm.</source>
        <translation>约 %1，最大误差约 %L2 mm。</translation>
    </message>
</context>
<context>
    <name>sinew::SkinFeature</name>
    <message>
        <source>Bind a mesh first.</source>
        <translation>请先绑定网格。</translation>
    </message>
    <message>
        <source>Go to the Skin workspace first.</source>
        <translation>请先切换到“蒙皮”工作区。</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>绘制权重</translation>
    </message>
    <message>
        <source>Paint how much the selected joint moves the skin.</source>
        <translation>绘制所选关节对蒙皮的影响程度。</translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation>选择顶点</translation>
    </message>
    <message>
        <source>Choose the vertices that painting and binding may change.</source>
        <translation>选择绘制和绑定可更改的顶点。</translation>
    </message>
    <message>
        <source>Bone Radii</source>
        <translation>骨骼半径</translation>
    </message>
    <message>
        <source>See and drag how far each bone reaches in inverse-distance binding.</source>
        <translation>查看并拖动调整反距离绑定中每根骨骼的影响范围。</translation>
    </message>
    <message>
        <source>Select a joint first.</source>
        <translation>请先选择关节。</translation>
    </message>
    <message>
        <source>Flood…</source>
        <translation>填充…</translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation>平滑…</translation>
    </message>
    <message>
        <source>Prune…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Limit Influences…</source>
        <translation>限制影响数…</translation>
    </message>
    <message>
        <source>Mirror Weights…</source>
        <translation>镜像权重…</translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation>移动权重</translation>
    </message>
    <message>
        <source>Hands the weights of the joint selected first to the one selected last.</source>
        <translation>将最先选择的关节的权重转给最后选择的关节。</translation>
    </message>
    <message>
        <source>Select the joint that gives, then Shift+click the one that takes.</source>
        <translation>请先选择转出权重的关节，再 Shift+单击接收权重的关节。</translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation>传递权重</translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the weights of the mesh selected last.</source>
        <translation>将最后选择的网格的权重传递给所选网格（如衣物）。</translation>
    </message>
    <message>
        <source>Select the clothes, then Shift+click the body.</source>
        <translation>请先选择衣物，再 Shift+单击身体。</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>活动范围</translation>
    </message>
    <message>
        <source>Range of motion</source>
        <translation>活动范围</translation>
    </message>
    <message>
        <source>Lock or Unlock Weights</source>
        <translation>锁定或解锁权重</translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation>绘制和绑定都不会改变已锁定关节的权重。</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>解除绑定</translation>
    </message>
    <message>
        <source>Removes the selected meshes&apos; weights, leaving them where they are.</source>
        <translation>移除所选网格的权重，位置保持不变。</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩大选区</translation>
    </message>
    <message>
        <source>Adds the neighbours of the selected vertices.</source>
        <translation>加选与所选顶点相邻的顶点。</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>收缩选区</translation>
    </message>
    <message>
        <source>Drops the selected vertices at the edge.</source>
        <translation>减选位于选区边缘的顶点。</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>With no vertices selected, all can be painted.</source>
        <translation>未选择顶点时，所有顶点均可绘制。</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>Selects the vertices that are not selected.</source>
        <translation>改选当前未选择的顶点。</translation>
    </message>
    <message>
        <source>Select Joint&apos;s Vertices</source>
        <translation>选择关节的顶点</translation>
    </message>
    <message>
        <source>Selects the vertices that the joint moves.</source>
        <translation>选择受该关节带动的顶点。</translation>
    </message>
    <message>
        <source>Replace Mesh…</source>
        <translation>替换网格…</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>替换网格</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Only the selected vertices can change (%1 deselects)</source>
        <translation>只能更改所选顶点（%1 取消选择）</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>创建快照</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>改善</translation>
    </message>
</context>
<context>
    <name>sinew::SkinPanel</name>
    <message>
        <source>Bind</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>请先打开或导入网格。</translation>
    </message>
    <message>
        <source>Build a skeleton in the Rig workspace first.</source>
        <translation>请先在“装配”工作区中搭建骨架。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Nothing is bound yet. Press Bind to make the mesh follow the skeleton.</source>
        <translation>尚未绑定。单击“绑定”可使网格跟随骨架。</translation>
    </message>
    <message>
        <source>Rebind Joints</source>
        <translation>重新绑定关节</translation>
    </message>
    <message>
        <source>Gives only the selected joints fresh weights. The others share the rest as before.</source>
        <translation>仅为所选关节重新计算权重，其他关节按原比例分配剩余权重。</translation>
    </message>
    <message>
        <source>Select the joints first.</source>
        <translation>请先选择关节。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check Deformation</source>
        <translation>检查变形</translation>
    </message>
    <message>
        <source>Bends every joint and lists the worst places.</source>
        <translation>弯曲每个关节，并列出问题最严重的位置。</translation>
    </message>
    <message>
        <source>Find a joint</source>
        <translation>查找关节</translation>
    </message>
    <message>
        <source>Shows only the joints whose names hold this text.</source>
        <translation>仅显示名称包含此文本的关节。</translation>
    </message>
    <message>
        <source>Weights of the selected vertices</source>
        <translation>所选顶点的权重</translation>
    </message>
    <message>
        <source>Type a weight from 0 to 1. The vertex&apos;s other joints make room for it.</source>
        <translation>请输入 0 到 1 之间的权重。该顶点上其他关节的权重会相应调整。</translation>
    </message>
    <message>
        <source>Select vertices (V) to see their weights here. While any are selected, only they can be painted or bound.</source>
        <translation>选择顶点（V）后可在此查看其权重。选择了顶点时，只能绘制或绑定这些顶点。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Makes the selected meshes, or all, follow the skeleton. Locked and painted weights stay, and so do those outside any selected vertices.</source>
        <translation>让选中的网格（或全部网格）跟随骨架。锁定和已绘制的权重保持不变，选中顶点之外的权重也是如此。</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>快照</translation>
    </message>
</context>
<context>
    <name>sinew::Snapping</name>
    <message>
        <source>Limb&apos;s middle</source>
        <translation>肢体中心</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>栅格</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>不吸附</translation>
    </message>
</context>
<context>
    <name>sinew::SnapshotsPanel</name>
    <message>
        <source>Take a snapshot before you try something. You can then compare with it, blend it, or brush it back in.</source>
        <translation>尝试修改前先创建快照。之后可以比较、混合或将其绘制回来。</translation>
    </message>
    <message>
        <source>Snapshots of the weights</source>
        <translation>权重快照</translation>
    </message>
    <message>
        <source>Double-click to rename. The Snapshot brush paints the chosen one back in.</source>
        <translation>双击可重命名。快照笔刷会将所选快照绘制回来。</translation>
    </message>
    <message>
        <source>Hold to Compare</source>
        <translation>按住比较</translation>
    </message>
    <message>
        <source>Shows the snapshot&apos;s weights while it is held down.</source>
        <translation>按住时显示快照的权重。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Puts the snapshot&apos;s weights back, on the selected vertices or on all.</source>
        <translation>将快照的权重恢复到所选顶点或全部顶点。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
</context>
<context>
    <name>sinew::SpaceActions</name>
    <message>
        <source>Select what is to move, choose this, and click where it goes.</source>
        <translation>选择要移动的对象，执行此命令，再点击目标。</translation>
    </message>
    <message>
        <source>Snap to Node</source>
        <translation>吸附到节点</translation>
    </message>
    <message>
        <source>Click the node to snap to.</source>
        <translation>请点击要吸附到的节点。</translation>
    </message>
    <message>
        <source>Snap over a Range…</source>
        <translation>在范围内吸附…</translation>
    </message>
    <message>
        <source>Hold in the World…</source>
        <translation>在世界中保持不动…</translation>
    </message>
    <message>
        <source>Moves the selection&apos;s motion to a new control, about the pivot if you have placed one with Shift+right-click.</source>
        <translation>把所选对象的运动转移到新控制器；若已用 Shift+右键放置轴心，则以它为中心。</translation>
    </message>
    <message>
        <source>Temporary Control in the World</source>
        <translation>世界中的临时控制器</translation>
    </message>
    <message>
        <source>Temporary Control on a Node</source>
        <translation>节点上的临时控制器</translation>
    </message>
    <message>
        <source>Click the node that is to carry the control.</source>
        <translation>请点击要携带控制器的节点。</translation>
    </message>
    <message>
        <source>Bake Back</source>
        <translation>烘焙回原节点</translation>
    </message>
    <message>
        <source>Select a temporary control first.</source>
        <translation>请先选择临时控制器。</translation>
    </message>
    <message>
        <source>Bake Constraints</source>
        <translation>烘焙约束</translation>
    </message>
    <message>
        <source>Snap and Hold</source>
        <translation>吸附与保持</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>请先切换到动画工作区。</translation>
    </message>
</context>
<context>
    <name>sinew::SplitDialog</name>
    <message>
        <source>Cut at This Frame</source>
        <translation>在此帧切开</translation>
    </message>
    <message>
        <source>Parts the range that the playhead is in, or starts a new one there.</source>
        <translation>分开播放头所在的范围，或从该处开始新范围。</translation>
    </message>
    <message>
        <source>Each range of frames becomes a clip. Scrub the timeline, and cut.</source>
        <translation>每个帧范围会成为一个片段。拖动时间轴并切开。</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>The last frame</source>
        <translation>最后一帧</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Leave This Range Out</source>
        <translation>略去此范围</translation>
    </message>
</context>
<context>
    <name>sinew::StartScreen</name>
    <message>
        <source>Projects and models that you open are listed here. You can also drop one on this window.</source>
        <translation>您打开过的项目和模型会列在此处。也可以将其拖放到此窗口。</translation>
    </message>
    <message>
        <source>Your own work</source>
        <translation>您的作品</translation>
    </message>
    <message>
        <source>Start with a sample</source>
        <translation>从示例开始</translation>
    </message>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation>为游戏角色搭建骨架、蒙皮并制作动画。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved. The work was kept as it was at %2.</source>
        <translation>Sinew 在保存“%1”之前已退出。已保留截至 %2 的工作内容。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>sinew::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stops the running job (Esc).</source>
        <translation>停止正在运行的任务（Esc）。</translation>
    </message>
    <message>
        <source>Adjust: %1</source>
        <translation>调整：%1</translation>
    </message>
    <message>
        <source>Ends the recording and saves the recipe.</source>
        <translation>结束录制并保存操作脚本。</translation>
    </message>
    <message>
        <source>Recorded steps: %L1</source>
        <translation>已录制步骤：%L1</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Joints: %L2</source>
        <translation>顶点：%L1 · 关节：%L2</translation>
    </message>
</context>
<context>
    <name>sinew::SynthesisFeature</name>
    <message>
        <source>Draw Path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Draw and edit the path on the floor that new motion follows.</source>
        <translation>在地面上绘制和编辑新动作的行进路径。</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Steer the character live by motion matching, and record the drive as a clip.</source>
        <translation>通过运动匹配实时操控角色，并将操控过程录制为片段。</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>动作库…</translation>
    </message>
    <message>
        <source>Choose the motion library&apos;s clips, and see its coverage and its motion graph.</source>
        <translation>为动作库选择片段，并查看其覆盖范围和运动图。</translation>
    </message>
    <message>
        <source>Use All Clips</source>
        <translation>使用所有片段</translation>
    </message>
    <message>
        <source>Puts every clip into the motion library.</source>
        <translation>将所有片段放入动作库。</translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation>请先导入动捕素材。</translation>
    </message>
    <message>
        <source>Clear Path</source>
        <translation>清除路径</translation>
    </message>
    <message>
        <source>Removes the path from the floor.</source>
        <translation>移除地面上的路径。</translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation>没有路径。</translation>
    </message>
    <message>
        <source>Add This Pose</source>
        <translation>添加此姿势</translation>
    </message>
    <message>
        <source>Adds the pose of this frame to those that new motion passes through.</source>
        <translation>将此帧的姿势添加为新动作要经过的姿势。</translation>
    </message>
    <message>
        <source>Exporting the motion database</source>
        <translation>正在导出动作数据库</translation>
    </message>
    <message>
        <source>Exported the motion database to %1.</source>
        <translation>已将动作数据库导出到 %1。</translation>
    </message>
    <message>
        <source>Export Motion Database…</source>
        <translation>导出动作数据库…</translation>
    </message>
    <message>
        <source>Writes the library&apos;s poses and weighted features, for motion matching in a game.</source>
        <translation>写出动作库的姿势和加权特征，供游戏中的运动匹配使用。</translation>
    </message>
    <message>
        <source>Export Motion Database</source>
        <translation>导出动作数据库</translation>
    </message>
    <message>
        <source>Motion database (*.smdb)</source>
        <translation>动作数据库 (*.smdb)</translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>请先为动作库选择片段。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Build a skeleton first.</source>
        <translation>请先搭建骨架。</translation>
    </message>
    <message>
        <source>Add a Walk</source>
        <translation>添加行走</translation>
    </message>
    <message>
        <source>Adds a walk cycle made from the character&apos;s parts. The Cycles page of the Motion workspace changes it.</source>
        <translation>添加根据角色部位生成的行走循环。可在动作工作区的“循环”页修改。</translation>
    </message>
    <message>
        <source>Add Cycle…</source>
        <translation>添加循环…</translation>
    </message>
</context>
<context>
    <name>sinew::TakesPage</name>
    <message>
        <source>Feet</source>
        <translation>脚部</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Loop and join</source>
        <translation>循环和衔接</translation>
    </message>
    <message>
        <source>Fewer keys</source>
        <translation>精简关键帧</translation>
    </message>
    <message>
        <source>Retarget Takes…</source>
        <translation>重定向素材…</translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on this character, whatever their skeleton.</source>
        <translation>将 BVH、FBX 或 glTF 文件中的动作应用到此角色，不限其骨架。</translation>
    </message>
    <message>
        <source>Open a character with a skeleton first.</source>
        <translation>请先打开带骨架的角色。</translation>
    </message>
    <message>
        <source>Follow Character</source>
        <translation>跟随角色</translation>
    </message>
    <message>
        <source>In the Motion workspace, the view travels with the character.</source>
        <translation>在“动作”工作区中，视图随角色移动。</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation>检测触地</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>锁定脚部</translation>
    </message>
    <message>
        <source>Resample…</source>
        <translation>重采样…</translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation>平滑…</translation>
    </message>
    <message>
        <source>Takes the jitter out of the selected joints&apos; motion, or of all.</source>
        <translation>消除所选关节或全部关节的动作抖动。</translation>
    </message>
    <message>
        <source>Mend Glitches…</source>
        <translation>修复跳变…</translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation>去除校准帧</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation>制作循环</translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop with root motion.</source>
        <translation>将片段的最佳周期添加为带根运动的无缝循环。</translation>
    </message>
    <message>
        <source>Loop in Place</source>
        <translation>原地循环</translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop that stays on the spot.</source>
        <translation>将片段的最佳周期添加为原地播放的无缝循环。</translation>
    </message>
    <message>
        <source>Make Loop with Options…</source>
        <translation>按选项制作循环…</translation>
    </message>
    <message>
        <source>The clip that Join fades into</source>
        <translation>衔接时要淡入的片段</translation>
    </message>
    <message>
        <source>Join To…</source>
        <translation>衔接到…</translation>
    </message>
    <message>
        <source>Adds a clip that plays this one and fades into the one chosen on the Takes page.</source>
        <translation>添加一个片段，先播放此片段，再淡入“动捕素材”页中选定的片段。</translation>
    </message>
    <message>
        <source>Retarget Takes</source>
        <translation>重定向素材</translation>
    </message>
    <message>
        <source>Takes (%1)</source>
        <translation>动捕素材 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>动捕素材</translation>
    </message>
    <message>
        <source>Clear Limbs…</source>
        <translation>消除肢体穿插…</translation>
    </message>
</context>
<context>
    <name>sinew::TargetPoseList</name>
    <message>
        <source>Go to a frame of any clip and add its pose. It takes two or more.</source>
        <translation>转到任意片段的某一帧并添加其姿势。至少需要两个。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>When the new clip reaches the chosen pose, in seconds</source>
        <translation>新片段到达所选姿势的时间，单位为秒</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Reach it at</source>
        <translation>到达时间</translation>
    </message>
    <message>
        <source>Poses to pass through</source>
        <translation>要经过的姿势</translation>
    </message>
    <message>
        <source>The poses, in order. Click one to see it.</source>
        <translation>按顺序排列的姿势，单击即可查看。</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 的 %2 秒处</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1 秒：%2</translation>
    </message>
    <message>
        <source>Removes the chosen pose from the list.</source>
        <translation>从列表中移除所选姿势。</translation>
    </message>
    <message>
        <source>Add a pose first.</source>
        <translation>请先添加姿势。</translation>
    </message>
</context>
<context>
    <name>sinew::ThicknessView</name>
    <message>
        <source>Colour by thickness</source>
        <translation>按厚度着色</translation>
    </message>
    <message>
        <source>Red is thinner than in the bind pose, and blue is thicker.</source>
        <translation>红色表示比绑定姿势更细，蓝色表示更粗。</translation>
    </message>
    <message>
        <source>Show Before</source>
        <translation>显示改善前</translation>
    </message>
    <message>
        <source>Shows the skin without its improvement, in any pose, until the next edit.</source>
        <translation>在下一次编辑之前，以任意姿势显示未改善的蒙皮。</translation>
    </message>
    <message>
        <source>%1% thinner</source>
        <translation>变细 %1%</translation>
    </message>
    <message>
        <source>%1% thicker</source>
        <translation>变粗 %1%</translation>
    </message>
    <message>
        <source>How the flesh&apos;s thickness differs from the bind pose&apos;s, in the worst fiftieth of the skin.</source>
        <translation>蒙皮最差的 2% 区域中，厚度与绑定姿势的差异。</translation>
    </message>
    <message>
        <source>In this pose</source>
        <translation>当前姿势</translation>
    </message>
    <message>
        <source>Thinner by</source>
        <translation>变细</translation>
    </message>
    <message>
        <source>Thicker by</source>
        <translation>变粗</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Measuring thickness</source>
        <translation>正在测量厚度</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Show After</source>
        <translation>显示改善后</translation>
    </message>
    <message>
        <source>Play a clip, or bend a joint, to see where the flesh loses its shape.</source>
        <translation>播放片段或弯曲关节，查看身体在何处变形失真。</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>请先绑定网格。</translation>
    </message>
</context>
<context>
    <name>sinew::TimeView</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Pose a joint or press %1, and a clip starts here.</source>
        <translation>为关节摆姿势或按 %1，即可在此开始一个片段。</translation>
    </message>
    <message>
        <source>Choose a clip on the left to play it.</source>
        <translation>在左侧选择片段以播放。</translation>
    </message>
</context>
<context>
    <name>sinew::Timeline</name>
    <message>
        <source>Tall Key Editor</source>
        <translation>加高关键帧编辑器</translation>
    </message>
    <message>
        <source>Gives the key editors most of the window.</source>
        <translation>让关键帧编辑器占据窗口的大部分。</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>请先切换到“动画”工作区。</translation>
    </message>
</context>
<context>
    <name>sinew::ToolBox</name>
    <message>
        <source>Select Tool</source>
        <translation>选择工具</translation>
    </message>
    <message>
        <source>Click or drag a box to select.</source>
        <translation>单击或拖出选框进行选择。</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation>移动工具</translation>
    </message>
    <message>
        <source>Move the selection by its handles.</source>
        <translation>用手柄移动所选项。</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation>旋转工具</translation>
    </message>
    <message>
        <source>Turn the selection by its rings.</source>
        <translation>用圆环旋转所选项。</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation>缩放工具</translation>
    </message>
    <message>
        <source>Scale the selection along its own axes.</source>
        <translation>沿所选项自身的轴缩放。</translation>
    </message>
    <message>
        <source>Go to Rig, Skin or Animate first.</source>
        <translation>请先切换到“装配”“蒙皮”或“动画”工作区。</translation>
    </message>
    <message>
        <source>Select something that is not locked first.</source>
        <translation>请先选择未锁定的对象。</translation>
    </message>
    <message>
        <source>Follows the mouse until a click. X, Y and Z constrain it, and digits give the amount.</source>
        <translation>跟随鼠标，单击后结束。按 X、Y、Z 可限定轴向，输入数字可指定数值。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
</context>
<context>
    <name>sinew::TransformDrag</name>
    <message>
        <source>X, Y, Z: along an axis · Shift+X, Y, Z: in a plane · Type an amount · Ctrl: steps · Enter or click: done · Esc: cancel</source>
        <translation>X、Y、Z：沿轴 · Shift+X、Y、Z：沿平面 · 输入数值 · Ctrl：步进 · Enter 或单击：完成 · Esc：取消</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1°</source>
        <translation>%L1°</translation>
    </message>
    <message>
        <source>× %L1</source>
        <translation>× %L1</translation>
    </message>
    <message>
        <source>%1 (typed: %2)</source>
        <translation>%1（已输入：%2）</translation>
    </message>
</context>
<context>
    <name>sinew::TransformSection</name>
    <message>
        <source>Position in the parent&apos;s space, in metres</source>
        <translation>在父级空间中的位置，单位为米</translation>
    </message>
    <message>
        <source>Rotation, in degrees</source>
        <translation>旋转，单位为度</translation>
    </message>
    <message>
        <source>Axis of rotation</source>
        <translation>旋转轴</translation>
    </message>
    <message>
        <source>Angle about the axis, in degrees</source>
        <translation>绕轴旋转的角度，单位为度</translation>
    </message>
    <message>
        <source>The quaternion&apos;s W</source>
        <translation>四元数的 W 分量</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>The order in which the angles apply. Changing it keeps the motion.</source>
        <translation>各角度的应用顺序。更改后动作保持不变。</translation>
    </message>
    <message>
        <source>How the rotation is shown</source>
        <translation>旋转的显示方式</translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation>欧拉角</translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation>轴角</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>四元数</translation>
    </message>
    <message>
        <source>Near gimbal lock: two of the angles turn about almost the same axis. Another order avoids it.</source>
        <translation>接近万向节死锁：有两个角几乎绕同一根轴旋转。改用其他旋转顺序即可避免。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>X, Y, Z</source>
        <translation>X, Y, Z</translation>
    </message>
</context>
<context>
    <name>sinew::TransitionBar</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Click a transition first.</source>
        <translation>请先单击一个过渡。</translation>
    </message>
    <message>
        <source>Loops a second either side of the transition in the 3D view.</source>
        <translation>在 3D 视图中循环播放过渡前后各一秒。</translation>
    </message>
    <message>
        <source>Keeps the graph from using this transition, or allows it again.</source>
        <translation>禁止运动图使用此过渡，或重新允许使用。</translation>
    </message>
    <message>
        <source>Click a transition to see it.</source>
        <translation>单击过渡即可查看。</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 的 %2 秒处</translation>
    </message>
    <message>
        <source>From %1
to %2</source>
        <translation>从 %1
到 %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>sinew::Transport</name>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>最后一帧</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Of the selection, or with none of any node.</source>
        <translation>针对所选项；未选择时针对所有节点。</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>上一个关键帧</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>下一个关键帧</translation>
    </message>
    <message>
        <source>The current frame (Left and Right)</source>
        <translation>当前帧（左、右方向键）</translation>
    </message>
    <message>
        <source>The clip&apos;s first frame</source>
        <translation>片段的第一帧</translation>
    </message>
    <message>
        <source>The clip&apos;s last frame</source>
        <translation>片段的最后一帧</translation>
    </message>
    <message>
        <source>Frames a second. Keys keep their times in seconds.</source>
        <translation>每秒帧数。关键帧以秒计的时间保持不变。</translation>
    </message>
    <message>
        <source>How fast it plays: 1 is real time, and below 0 is backwards. The clip does not change.</source>
        <translation>播放速度：1 为实时，小于 0 为倒放。不会更改片段。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>sinew::TubeTool</name>
    <message>
        <source>Click: start a tail or tentacle; its chain hangs from the selected joint</source>
        <translation>单击：开始绘制尾巴或触手，其关节链将挂在所选关节下</translation>
    </message>
    <message>
        <source>Click: next point · Drag a point: reshape · Backspace: remove the last · Enter or right-click: done · Esc: cancel</source>
        <translation>单击：下一个点 · 拖动点：调整形状 · Backspace：移除最后一点 · Enter 或右击：完成 · Esc：取消</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The radius at the start, in metres</source>
        <translation>起点处的半径，单位为米</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>The radius at the tip, in metres</source>
        <translation>末端的半径，单位为米</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼数</translation>
    </message>
    <message>
        <source>The number of bones in the chain</source>
        <translation>关节链中的骨骼数</translation>
    </message>
</context>
<context>
    <name>sinew::VectorField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>sinew::VertexTool</name>
    <message>
        <source>Drag: select vertices · Click: a whole piece, or nothing · Shift: add · Ctrl: remove · + and −: grow and shrink</source>
        <translation>拖动：选择顶点 · 单击：选择整个部件或取消选择 · Shift：加选 · Ctrl：减选 · + 和 −：扩大和收缩</translation>
    </message>
    <message>
        <source>What a drag draws</source>
        <translation>拖动时画出的选区形状</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
</context>
<context>
    <name>sinew::ViewingActions</name>
    <message>
        <source>%1 Workspace</source>
        <translation>%1工作区</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>装配</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>框显所选</translation>
    </message>
    <message>
        <source>With nothing selected, frames everything.</source>
        <translation>未选择任何对象时，框显全部内容。</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>框显全部</translation>
    </message>
    <message>
        <source>Without perspective. Again looks from the other side.</source>
        <translation>不带透视。再次执行可从对侧观察。</translation>
    </message>
    <message>
        <source>Front View</source>
        <translation>前视图</translation>
    </message>
    <message>
        <source>Side View</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>顶视图</translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation>透视或正交</translation>
    </message>
    <message>
        <source>Maya-Style Navigation</source>
        <translation>Maya 风格导航</translation>
    </message>
    <message>
        <source>Alt with the left, middle and right button orbits, pans and zooms.</source>
        <translation>按住 Alt 并使用鼠标左、中、右键，可分别环绕、平移和缩放。</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Draws the meshes&apos; edges.</source>
        <translation>显示网格的边。</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>X 射线</translation>
    </message>
    <message>
        <source>Makes the meshes see-through.</source>
        <translation>使网格半透明。</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Draws the skeleton over the meshes.</source>
        <translation>在网格前方显示骨架。</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>局部轴</translation>
    </message>
    <message>
        <source>Draws each joint&apos;s own X, Y and Z.</source>
        <translation>显示每个关节自身的 X、Y、Z 轴。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Writes each joint&apos;s name beside it.</source>
        <translation>在每个关节旁显示其名称。</translation>
    </message>
    <message>
        <source>All Joints&apos; Weights</source>
        <translation>所有关节的权重</translation>
    </message>
    <message>
        <source>In the Skin workspace, shows every joint in its own colour.</source>
        <translation>在“蒙皮”工作区中，以不同颜色显示每个关节。</translation>
    </message>
    <message>
        <source>Split View</source>
        <translation>拆分视图</translation>
    </message>
    <message>
        <source>Goes from one view to two, to four and back. Each has its own camera.</source>
        <translation>在一个、两个和四个视图间切换。各有自己的摄像机。</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>黏土</translation>
    </message>
    <message>
        <source>Shows the form alone, with its folds darkened, in place of the materials.</source>
        <translation>不显示材质，只显示形体，并加深褶皱。</translation>
    </message>
    <message>
        <source>Mark Clipping</source>
        <translation>标记穿插</translation>
    </message>
    <message>
        <source>Shows in red where the skin passes through the floor or itself.</source>
        <translation>用红色显示蒙皮穿过地面或自身的位置。</translation>
    </message>
    <message>
        <source>Grid and Shadow</source>
        <translation>栅格和阴影</translation>
    </message>
    <message>
        <source>Full Quality While Moving</source>
        <translation>运动时保持完整画质</translation>
    </message>
    <message>
        <source>When this is off, smooth edges, folds and outlines wait until the view is at rest.</source>
        <translation>关闭时，平滑边缘、褶皱和轮廓要等视图静止后才绘制。</translation>
    </message>
</context>
<context>
    <name>sinew::ViewingAids</name>
    <message>
        <source>Onion Skins</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>Shows earlier poses in red and later ones in green.</source>
        <translation>以红色显示之前的姿势，以绿色显示之后的。</translation>
    </message>
    <message>
        <source>How far apart the onion skins are</source>
        <translation>洋葱皮的间隔</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 帧</translation>
    </message>
    <message>
        <source>2 frames</source>
        <translation>2 帧</translation>
    </message>
    <message>
        <source>4 frames</source>
        <translation>4 帧</translation>
    </message>
    <message>
        <source>Pin Ghost</source>
        <translation>固定残影</translation>
    </message>
    <message>
        <source>Keeps this frame&apos;s pose in view, in every clip.</source>
        <translation>在所有片段中持续显示此帧的姿势。</translation>
    </message>
    <message>
        <source>Unpin Ghosts</source>
        <translation>取消固定残影</translation>
    </message>
    <message>
        <source>Removes every pinned ghost.</source>
        <translation>移除所有固定残影。</translation>
    </message>
    <message>
        <source>No ghost is pinned.</source>
        <translation>没有固定的残影。</translation>
    </message>
    <message>
        <source>Drag Tool</source>
        <translation>拖拽工具</translation>
    </message>
    <message>
        <source>Drag any joint, and the chain above it follows. It also drags the keys of a trail.</source>
        <translation>拖动任意关节，其上方的链会跟随。也可拖动轨迹上的关键帧。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>运动轨迹</translation>
    </message>
    <message>
        <source>Shows the selection&apos;s path. The Drag tool moves its keys.</source>
        <translation>显示所选对象的轨迹。可用拖拽工具移动其关键帧。</translation>
    </message>
    <message>
        <source>Pin Trail on a Point</source>
        <translation>在某点固定轨迹</translation>
    </message>
    <message>
        <source>Then click any point of a mesh, such as a sword&apos;s tip.</source>
        <translation>然后点击网格上的任意一点，例如剑尖。</translation>
    </message>
    <message>
        <source>Pin Trail</source>
        <translation>固定轨迹</translation>
    </message>
    <message>
        <source>Keeps the selection&apos;s path in view, whatever is selected.</source>
        <translation>无论之后选择什么，都持续显示所选对象的轨迹。</translation>
    </message>
    <message>
        <source>Unpin Trails</source>
        <translation>取消固定轨迹</translation>
    </message>
    <message>
        <source>Removes the selection&apos;s pinned trails or, if it has none, all.</source>
        <translation>移除所选对象的固定轨迹；若没有则移除全部。</translation>
    </message>
    <message>
        <source>No trail is pinned.</source>
        <translation>没有固定的轨迹。</translation>
    </message>
    <message>
        <source>Pins a ghost of another clip, which plays along with this one.</source>
        <translation>固定另一片段的残影，与此片段同步播放。</translation>
    </message>
    <message>
        <source>Of a clip…</source>
        <translation>来自片段…</translation>
    </message>
</context>
<context>
    <name>sinew::Viewport</name>
    <message>
        <source>Meshes cannot be drawn, because this computer does not offer OpenGL 3.3.
Update the graphics driver. Opening, saving and exporting still work.</source>
        <translation>此计算机不支持 OpenGL 3.3，因此无法显示网格。
请更新显卡驱动程序。打开、保存和导出仍可正常使用。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>Middle drag: orbit · Shift+middle: pan</source>
        <translation>中键拖动：环绕 · Shift+中键：平移</translation>
    </message>
    <message>
        <source>Alt+drag: orbit · Alt+middle: pan</source>
        <translation>Alt+拖动：环绕 · Alt+中键：平移</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>左视图</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右视图</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶视图</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底视图</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前视图</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后视图</translation>
    </message>
    <message>
        <source>%1 · grid %L2 m</source>
        <translation>%1 · 栅格 %L2 m</translation>
    </message>
    <message>
        <source>Drop a model here, or press %1 to open one.</source>
        <translation>将模型拖放到此处，或按 %1 打开。</translation>
    </message>
</context>
<context>
    <name>sinew::WeightLane</name>
    <message>
        <source>Weight keys</source>
        <translation>权重关键帧</translation>
    </message>
    <message>
        <source>The layer&apos;s weight through the clip. Click a key to go to it.</source>
        <translation>层在整个片段中的权重。点击关键帧可跳转到该处。</translation>
    </message>
</context>
</TS>
