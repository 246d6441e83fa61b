<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>main</name>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation>ゲームキャラクターのリギング、スキニング、アニメーション制作を行います。</translation>
    </message>
    <message>
        <source>A project or model to open.</source>
        <translation>開くプロジェクトまたはモデル。</translation>
    </message>
    <message>
        <source>Opens a sample: bare, rigged or props.</source>
        <translation>サンプルを開きます: bare、rigged、propsのいずれか。</translation>
    </message>
</context>
<context>
    <name>sinew::ActionPalette</name>
    <message>
        <source>Search for an action</source>
        <translation>アクションを検索</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
</context>
<context>
    <name>sinew::ActionRegistry</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>sinew::AnimateFeature</name>
    <message>
        <source>Set Key</source>
        <translation>キーを設定</translation>
    </message>
    <message>
        <source>Keys the selection, and anything posed but not keyed, on this frame.</source>
        <translation>選択対象とキー未設定のポーズ変更に、このフレームでキーを設定します。</translation>
    </message>
    <message>
        <source>Auto-Key</source>
        <translation>自動キー</translation>
    </message>
    <message>
        <source>Every change of pose in the Animate workspace makes a key.</source>
        <translation>「アニメート」ワークスペースでポーズを変更するたびに、キーが作成されます。</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>ポーズをリセット</translation>
    </message>
    <message>
        <source>Puts the selection back to its rest pose.</source>
        <translation>選択対象をレストポーズに戻します。</translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation>先に「スキン」か「アニメート」に切り替えてください。</translation>
    </message>
    <message>
        <source>Discard Pose</source>
        <translation>ポーズを破棄</translation>
    </message>
    <message>
        <source>Nothing is posed without keys.</source>
        <translation>キー未設定のポーズはありません。</translation>
    </message>
    <message>
        <source>New Clip</source>
        <translation>新規クリップ</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation>クリップを削除</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>クリップを複製</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Keeps the last key of each curve the same as its first, tangents too.</source>
        <translation>各カーブの最後のキーを、接線も含めて最初のキーと同じに保ちます。</translation>
    </message>
    <message>
        <source>Changes the range that plays and is exported.</source>
        <translation>再生およびエクスポートされる範囲を変更します。</translation>
    </message>
    <message>
        <source>Start on This Frame</source>
        <translation>このフレームで開始</translation>
    </message>
    <message>
        <source>End on This Frame</source>
        <translation>このフレームで終了</translation>
    </message>
    <message>
        <source>Trim Clip to Range</source>
        <translation>クリップを範囲でトリム</translation>
    </message>
    <message>
        <source>Retime Clip…</source>
        <translation>クリップをリタイム…</translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation>クリップを時間反転</translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation>クリップをミラー</translation>
    </message>
    <message>
        <source>Add Event…</source>
        <translation>イベントを追加…</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Auto-key: %1, frame %2</source>
        <translation>自動キー: %1、フレーム%2</translation>
    </message>
    <message>
        <source>Auto-key: a new clip</source>
        <translation>自動キー: 新規クリップ</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>IK and Constraints</source>
        <translation>IKとコンストレイント</translation>
    </message>
    <message>
        <source>Rename Clips…</source>
        <translation>クリップの名前を一括変更…</translation>
    </message>
    <message>
        <source>Group Clips…</source>
        <translation>クリップをグループ化…</translation>
    </message>
    <message>
        <source>Split Clip…</source>
        <translation>クリップを分割…</translation>
    </message>
    <message>
        <source>Insert a Frame</source>
        <translation>1フレーム挿入</translation>
    </message>
    <message>
        <source>Moves all that comes after this frame one later.</source>
        <translation>このフレームより後をすべて1フレーム遅らせます。</translation>
    </message>
    <message>
        <source>Remove a Frame</source>
        <translation>1フレーム削除</translation>
    </message>
    <message>
        <source>Moves all that comes after this frame one earlier.</source>
        <translation>このフレームより後をすべて1フレーム早めます。</translation>
    </message>
    <message>
        <source>Insert or Remove Time…</source>
        <translation>時間を挿入・削除…</translation>
    </message>
    <message>
        <source>Preview as Stepped</source>
        <translation>ステップでプレビュー</translation>
    </message>
    <message>
        <source>Holds each key until the next, without changing the clip.</source>
        <translation>クリップを変更せずに、各キーを次のキーまで保持します。</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>クリップを検索</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1件選択</translation>
    </message>
</context>
<context>
    <name>sinew::AutorigTool</name>
    <message>
        <source>Drag a marker: correct the fit · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation>マーカーをドラッグ: 位置を修正 · Shift: 片側のみ · Enter: リグを作成 · Esc: 終了</translation>
    </message>
    <message>
        <source>Click: propose a skeleton</source>
        <translation>クリック: スケルトンを提案</translation>
    </message>
    <message>
        <source>The skeleton to fit</source>
        <translation>フィットさせるスケルトン</translation>
    </message>
    <message>
        <source>Saved biped…</source>
        <translation>保存済みの二足…</translation>
    </message>
    <message>
        <source>Saved quadruped…</source>
        <translation>保存済みの四足…</translation>
    </message>
    <message>
        <source>Create Rig</source>
        <translation>リグを作成</translation>
    </message>
    <message>
        <source>Makes the skeleton and binds the mesh to it (Enter).</source>
        <translation>スケルトンを作成し、メッシュをバインドします (Enter)。</translation>
    </message>
    <message>
        <source>Choose a Template</source>
        <translation>テンプレートを選択</translation>
    </message>
    <message>
        <source>Skeletons (*.sinew *.glb *.gltf *.fbx)</source>
        <translation>スケルトン (*.sinew *.glb *.gltf *.fbx)</translation>
    </message>
    <message>
        <source>Finding the limbs</source>
        <translation>手足を検出中</translation>
    </message>
    <message>
        <source>Click a limb: fit the part into it · Shift: one side only · Esc: cancel</source>
        <translation>手足をクリック: 部位を合わせる · Shift: 片側のみ · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Click: select a part · Drag a joint: move it · Shift: one side only · Enter: create the rig · Esc: leave</source>
        <translation>クリック: 部位を選択 · ジョイントをドラッグ: 移動 · Shift: 片側のみ · Enter: リグを作成 · Esc: 終了</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Turn Round</source>
        <translation>前後反転</translation>
    </message>
    <message>
        <source>Starts again with the front and the back swapped.</source>
        <translation>前後を入れ替えてやり直します。</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>検出: %1</translation>
    </message>
    <message>
        <source>This character is animated. Create Rig replaces its skeleton, and the clips lose that skeleton&apos;s motion. Edit Parts keeps them.</source>
        <translation>このキャラクターにはアニメーションがあります。「リグを作成」を実行するとスケルトンが置き換わり、元のスケルトンのモーションはクリップから失われます。「部位を編集」なら保持されます。</translation>
    </message>
</context>
<context>
    <name>sinew::BakeDialog</name>
    <message>
        <source>What leads the limbs afterwards</source>
        <translation>以後、手足を動かす側</translation>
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
        <translation>最初のフレーム</translation>
    </message>
    <message>
        <source>The last frame</source>
        <translation>最後のフレーム</translation>
    </message>
    <message>
        <source>How far the skin may stray, in millimetres. More gives fewer keys.</source>
        <translation>スキンのずれの許容量（ミリメートル）。大きいほどキーが減ります。</translation>
    </message>
    <message>
        <source>Bake to IK or FK</source>
        <translation>IKまたはFKにベイク</translation>
    </message>
    <message>
        <source>What is baked</source>
        <translation>ベイクする範囲</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>このクリップ</translation>
    </message>
    <message>
        <source>Some frames of it</source>
        <translation>その一部のフレーム</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>すべてのクリップ</translation>
    </message>
    <message>
        <source>Only the selected limbs</source>
        <translation>選択した手足のみ</translation>
    </message>
    <message>
        <source>Else all the character&apos;s chains are baked.</source>
        <translation>オフの場合はキャラクターの全チェーンをベイクします。</translation>
    </message>
    <message>
        <source>As for export</source>
        <translation>エクスポートと同じ</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>To</source>
        <translation>ベイク先</translation>
    </message>
    <message>
        <source>In</source>
        <translation>イン</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>The selected clips</source>
        <translation>選択中のクリップ</translation>
    </message>
</context>
<context>
    <name>sinew::BalanceOverlay</name>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>In balance</source>
        <translation>バランス良好</translation>
    </message>
    <message>
        <source>Not over the feet</source>
        <translation>足の上にありません</translation>
    </message>
</context>
<context>
    <name>sinew::BrushTool</name>
    <message>
        <source>Click a bone or the skin to pick the joint to paint</source>
        <translation>ボーンかスキンをクリックして、ペイントするジョイントを選択します</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation>ブラシの半径 (メートル、[ と ] で変更)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Drag: paint · Ctrl: subtract · Shift: smooth · Right-click: pick a joint · [ ]: size · { }: strength</source>
        <translation>ドラッグ: ペイント · Ctrl: 減算 · Shift: スムーズ · 右クリック: ジョイントを選択 · [ ]: サイズ · { }: 強さ</translation>
    </message>
    <message>
        <source>Strength: how much weight a stroke adds or takes, from 0 to 1 ({ and }). Pen pressure scales it.</source>
        <translation>強さ: 1回のストロークで増減するウェイトの量 (0～1、{ と } で変更)。筆圧に応じて変化します。</translation>
    </message>
    <message>
        <source>How the brush fades to its edge (\)</source>
        <translation>ブラシの縁に向かう減衰のしかた (\)</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>ハード</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>シャープ</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation>ブラシの内側すべてに作用するか、表面に沿ってのみ作用するか</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Paints the twin joint on the other side too.</source>
        <translation>反対側にある対のジョイントもペイントします。</translation>
    </message>
    <message>
        <source>%L1  %2</source>
        <translation>%L1  %2</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>What the brush does. Distance shares the weight among the selected joints by their distance. Snapshot paints the chosen snapshot back in.</source>
        <translation>ブラシの動作。「距離」は選択したジョイントに距離に応じてウェイトを分配します。「スナップショット」は選んだスナップショットを塗り戻します。</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>スナップショット</translation>
    </message>
</context>
<context>
    <name>sinew::CameraActions</name>
    <message>
        <source>Add a camera first, from the View menu.</source>
        <translation>先に表示メニューからカメラを追加してください。</translation>
    </message>
    <message>
        <source>Add Camera Here</source>
        <translation>ここにカメラを追加</translation>
    </message>
    <message>
        <source>Adds a camera that looks from where you do.</source>
        <translation>現在の視点にカメラを追加します。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Add Camera on Joint</source>
        <translation>ジョイントにカメラを追加</translation>
    </message>
    <message>
        <source>Adds a camera that the selected node carries. On a head it sees what the character does.</source>
        <translation>選択したノードに付くカメラを追加します。頭に付けるとキャラクターの視界になります。</translation>
    </message>
    <message>
        <source>Look Through Camera</source>
        <translation>カメラから見る</translation>
    </message>
    <message>
        <source>The selected camera, or else the last one that was used. Moving the view lets go of it.</source>
        <translation>選択中のカメラ、なければ最後に使ったカメラです。ビューを動かすと解除されます。</translation>
    </message>
    <message>
        <source>Move Camera to View</source>
        <translation>カメラをビューに合わせる</translation>
    </message>
    <message>
        <source>Puts the camera where you look from. With auto-key, that makes a key.</source>
        <translation>カメラを現在の視点に置きます。オートキーがオンならキーが作られます。</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>カメラ</translation>
    </message>
</context>
<context>
    <name>sinew::ChainNamePrompt</name>
    <message>
        <source>Name this chain: tail, ear, hair…</source>
        <translation>チェーンの名前: tail、ear、hair…</translation>
    </message>
    <message>
        <source>Enter: name it · Esc: leave it</source>
        <translation>Enter: 名前を付ける · Esc: そのまま</translation>
    </message>
</context>
<context>
    <name>sinew::CharacterBar</name>
    <message>
        <source>Open or build something first.</source>
        <translation>先にファイルを開くか、何かを作成してください。</translation>
    </message>
    <message>
        <source>Rename Character…</source>
        <translation>キャラクター名を変更…</translation>
    </message>
    <message>
        <source>Give to Character…</source>
        <translation>キャラクターに割り当て…</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Delete Character</source>
        <translation>キャラクターを削除</translation>
    </message>
    <message>
        <source>Deletes the selected character with its meshes and its keys.</source>
        <translation>選択中のキャラクターをメッシュとキーごと削除します。</translation>
    </message>
    <message>
        <source>The character that rigging, binding, retargeting and poses act on. Clicking a character chooses it too.</source>
        <translation>リギング、バインド、リターゲット、ポーズの対象となるキャラクター。キャラクターをクリックしても選べます。</translation>
    </message>
</context>
<context>
    <name>sinew::Checklist</name>
    <message>
        <source>Checklist</source>
        <translation>チェックリスト</translation>
    </message>
    <message>
        <source>Leads you through rigging, binding, animating and exporting.</source>
        <translation>リグの作成、バインド、アニメート、エクスポートを順に案内します。</translation>
    </message>
    <message>
        <source>Hide the checklist</source>
        <translation>チェックリストを非表示</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>The skeleton is in place. To correct a joint, drag it.</source>
        <translation>スケルトンを配置しました。ジョイントを修正するには、ドラッグしてください。</translation>
    </message>
    <message>
        <source>Open the model that you want to animate.</source>
        <translation>アニメーションを付けるモデルを開いてください。</translation>
    </message>
    <message>
        <source>A character needs a skeleton. Auto-Rig fits one into the mesh.</source>
        <translation>キャラクターにはスケルトンが必要です。「自動リグ」でメッシュに合わせて作成できます。</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメート</translation>
    </message>
    <message>
        <source>Press Space to play. Pose on more frames for more keys, and drag the keys below to retime them.</source>
        <translation>Spaceキーで再生します。ほかのフレームでもポーズを付けるとキーが増え、下のキーをドラッグするとタイミングを変更できます。</translation>
    </message>
    <message>
        <source>Motion is kept in clips. Start one.</source>
        <translation>モーションはクリップに保存されます。クリップを作成してください。</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>バインド</translation>
    </message>
    <message>
        <source>The skin follows the skeleton. Right-click a limb to see its joint&apos;s weights, and drag to paint.</source>
        <translation>スキンがスケルトンに追従します。手足を右クリックするとそのジョイントのウェイトが表示され、ドラッグでペイントできます。</translation>
    </message>
    <message>
        <source>Binding makes the mesh follow the skeleton.</source>
        <translation>バインドすると、メッシュがスケルトンに追従します。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>That file is ready for your engine. Save the project too, to go on with it later.</source>
        <translation>このファイルはエンジンでそのまま使えます。後で作業を続けられるよう、プロジェクトも保存してください。</translation>
    </message>
    <message>
        <source>Choose your engine on the right, then export.</source>
        <translation>右側でエンジンを選び、エクスポートしてください。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次へ: %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Controls make a character quick to pose: its feet stay put while its body moves.</source>
        <translation>コントローラーがあればすばやくポーズを付けられます。体を動かしても足は動きません。</translation>
    </message>
    <message>
        <source>Start from a walk that suits its legs, or add an empty clip with the + on the left.</source>
        <translation>脚に合った歩行から始めるか、左の + で空のクリップを追加します。</translation>
    </message>
    <message>
        <source>Click a later frame in the ruler below. Then click a hand or a foot and drag its handles: that makes keys.</source>
        <translation>下のルーラーで後のフレームをクリックし、手か足をクリックしてハンドルをドラッグすると、キーができます。</translation>
    </message>
    <message>
        <source>If a joint is out of place, drag it. Then press Create Rig, above the view.</source>
        <translation>位置がずれたジョイントはドラッグし、ビューの上の「リグを作成」を押します。</translation>
    </message>
</context>
<context>
    <name>sinew::ClipList</name>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>レストポーズ</translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translation>クリップ名を変更</translation>
    </message>
    <message>
        <source>%1
Ctrl or Shift selects several. Double-click to rename, and right-click for more.</source>
        <translation>%1
CtrlまたはShiftで複数選択。ダブルクリックで名前を変更、右クリックでその他の操作。</translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintList</name>
    <message>
        <source>There are none. Create Controls adds them, as does the Animate menu.</source>
        <translation>ありません。「コントローラーを作成」やアニメートメニューで追加できます。</translation>
    </message>
    <message>
        <source>How strongly it acts where a clip has no keys for it</source>
        <translation>クリップにキーがないときの強さ</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>適用量</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removes the chosen constraint. What IK plays is baked into the joints first.</source>
        <translation>選んだコンストレイントを削除します。IKの動きは先にジョイントへベイクされます。</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>コンストレイント</translation>
    </message>
    <message>
        <source>Click a constraint to select its node and change it.</source>
        <translation>コンストレイントをクリックすると、そのノードを選択して変更できます。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>IK</source>
        <translation>IK</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>エイム</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>カール</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>追従先</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>運搬</translation>
    </message>
    <message>
        <source>How the joints are turned to reach the target</source>
        <translation>ターゲットに届くようにジョイントを回す方法</translation>
    </message>
    <message>
        <source>The last share of the reach that the limb eases into</source>
        <translation>手足がなめらかに伸び切る、到達距離の最後の割合</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>How much the bones lengthen to reach the target, from 0 to 1</source>
        <translation>ターゲットに届くようにボーンが伸びる度合い（0～1）</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>ストレッチ</translation>
    </message>
    <message>
        <source>Else the end keeps its own turn.</source>
        <translation>オフの場合、末端は自身の回転を保ちます。</translation>
    </message>
    <message>
        <source>The limits are set on the Joints page.</source>
        <translation>制限はジョイントページで設定します。</translation>
    </message>
</context>
<context>
    <name>sinew::ConstraintSection</name>
    <message>
        <source>The last share of the reach that the limb eases into, so that a knee does not snap straight</source>
        <translation>膝が急に伸びきらないよう、手足の到達距離の終端で動きを緩める割合</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IKブレンド</translation>
    </message>
    <message>
        <source>0 plays the joints&apos; own keys, 1 reaches for the target. A change makes a key.</source>
        <translation>0ではジョイント自身のキーを再生し、1ではターゲットに追従します。変更するとキーが作成されます。</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>フットロール</translation>
    </message>
    <message>
        <source>In degrees: below 0 onto the heel, above onto the ball and then the tip. A change makes a key.</source>
        <translation>単位は度です。0未満ではかかと、0より大きいと母指球、さらにつま先が支点になります。変更するとキーが作成されます。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>エイム</translation>
    </message>
    <message>
        <source>How far it turns to its target. A change makes a key.</source>
        <translation>ターゲットの方を向く度合い。変更するとキーが作成されます。</translation>
    </message>
    <message>
        <source>Remove the aim</source>
        <translation>エイムを削除</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>The part of the other joint&apos;s turn that it takes. A change makes a key.</source>
        <translation>相手のジョイントの回転を受け取る割合。変更するとキーが作成されます。</translation>
    </message>
    <message>
        <source>Remove the share</source>
        <translation>分配を削除</translation>
    </message>
    <message>
        <source>What it follows from this frame on. It does not jump.</source>
        <translation>このフレーム以降の追従先。切り替えても位置は飛びません。</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>追従先</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>フットバンク</translation>
    </message>
    <message>
        <source>In degrees: above 0 onto the outer edge, below onto the inner. A change makes a key.</source>
        <translation>度単位。正で外側、負で内側の縁に乗ります。変更するとキーができます。</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>カール</translation>
    </message>
    <message>
        <source>1 makes a fist, or folds a wing. A change makes a key.</source>
        <translation>1で拳を握るか、翼をたたみます。変更するとキーができます。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>スプレッド</translation>
    </message>
    <message>
        <source>1 spreads the fingers. A change makes a key.</source>
        <translation>1で指を広げます。変更するとキーができます。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>ストレッチ</translation>
    </message>
    <message>
        <source>At 1 the bones lengthen to reach the target. A change makes a key.</source>
        <translation>1でボーンがターゲットまで伸びます。変更するとキーができます。</translation>
    </message>
    <message>
        <source>Click what it is to follow.</source>
        <translation>追従先をクリックしてください。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>マスター</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>ボディ</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Pick a node…</source>
        <translation>ノードを選ぶ…</translation>
    </message>
    <message>
        <source>Visible in the game</source>
        <translation>ゲーム内で表示</translation>
    </message>
    <message>
        <source>Switches it and all under it on or off. A change makes a key.</source>
        <translation>これとその下のすべての表示を切り替えます。変更するとキーが作成されます。</translation>
    </message>
</context>
<context>
    <name>sinew::ContactLanes</name>
    <message>
        <source>Foot contacts</source>
        <translation>足の接地</translation>
    </message>
    <message>
        <source>When each foot is planted. Drag to add a contact, or drag a bar or its ends; Ctrl+drag erases, and a double-click removes a bar. Then press Lock Feet.</source>
        <translation>それぞれの足が接地している区間です。ドラッグで接地を追加し、バーやその端をドラッグして調整します。Ctrl+ドラッグで消去、ダブルクリックでバーを削除します。その後「足を固定」を押してください。</translation>
    </message>
    <message>
        <source>Foot contacts appear here, for a skeleton with legs.</source>
        <translation>脚のあるスケルトンでは、ここに足の接地が表示されます。</translation>
    </message>
    <message>
        <source>Press Detect Contacts, or drag along a foot&apos;s lane to mark when it is planted.</source>
        <translation>「接地を検出」を押すか、足のレーンをドラッグして接地区間を指定してください。</translation>
    </message>
</context>
<context>
    <name>sinew::ControlsFeature</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>先にスケルトンを作成してください。</translation>
    </message>
    <message>
        <source>Create Controls</source>
        <translation>コントローラーを作成</translation>
    </message>
    <message>
        <source>Bake and Remove Controls</source>
        <translation>ベイクしてコントローラーを削除</translation>
    </message>
    <message>
        <source>Use Create Controls first.</source>
        <translation>先に「コントローラーを作成」を使ってください。</translation>
    </message>
    <message>
        <source>Bake to IK or FK…</source>
        <translation>IKまたはFKにベイク…</translation>
    </message>
    <message>
        <source>Select All Controls</source>
        <translation>全コントローラーを選択</translation>
    </message>
    <message>
        <source>Selects all that poses the character, as for keying a whole pose.</source>
        <translation>ポーズ全体にキーを打つときなどのために、ポーズに使うものをすべて選択します。</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>選択を保存…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>コンストレイント</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>ピッカー</translation>
    </message>
</context>
<context>
    <name>sinew::CoveragePlot</name>
    <message>
        <source>Coverage of speeds and turning rates</source>
        <translation>速度と旋回速度のカバー範囲</translation>
    </message>
    <message>
        <source>The brighter a cell, the more seconds of motion the library has at that speed and turning rate. Dark cells are what it lacks.</source>
        <translation>セルが明るいほど、その速度と旋回速度のモーションがライブラリに多くあります。暗いセルは不足している部分です。</translation>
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
        <translation>旋回 (度/秒)</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>What the path needs</source>
        <translation>パスに必要な範囲</translation>
    </message>
    <message>
        <source>What the takes have</source>
        <translation>テイクにある範囲</translation>
    </message>
</context>
<context>
    <name>sinew::CurveLegend</name>
    <message>
        <source>Curves to show</source>
        <translation>表示するカーブ</translation>
    </message>
    <message>
        <source>Click the node&apos;s name for all its curves, or a property or an axis for only that. Shift or Ctrl adds and removes.</source>
        <translation>ノード名をクリックするとそのすべてのカーブを、プロパティや軸をクリックするとそのカーブだけを表示します。ShiftまたはCtrlで追加・除外します。</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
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
        <translation>速度 (破線): %1</translation>
    </message>
    <message>
        <source>Acceleration, dotted: %1</source>
        <translation>加速度 (点線): %1</translation>
    </message>
</context>
<context>
    <name>sinew::CurveView</name>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Select a joint to see its curves.</source>
        <translation>ジョイントを選択するとカーブが表示されます。</translation>
    </message>
    <message>
        <source>The selection has no keys here. Turn it, or press %1.</source>
        <translation>選択対象のキーはここにありません。回転させるか、%1を押してください。</translation>
    </message>
</context>
<context>
    <name>sinew::CyclePanel</name>
    <message>
        <source>The kind of cycle that is added next</source>
        <translation>次に追加するサイクルの種類</translation>
    </message>
    <message>
        <source>Add Cycle</source>
        <translation>サイクルを追加</translation>
    </message>
    <message>
        <source>Adds a loop made from the character&apos;s parts, and plays it.</source>
        <translation>部位から作ったループを追加して再生します。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Times the speed that suits its legs</source>
        <translation>脚に合った速さに対する倍率</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>歩幅</translation>
    </message>
    <message>
        <source>At the same speed, a longer stride is a slower beat.</source>
        <translation>同じ速さなら、歩幅が長いほどテンポは遅くなります。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弾み</translation>
    </message>
    <message>
        <source>How far the body rises and falls</source>
        <translation>体が上下する大きさ</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>揺れ</translation>
    </message>
    <message>
        <source>How far the hips, the shoulders and the tail swing</source>
        <translation>腰、肩、尾が揺れる大きさ</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>前傾</translation>
    </message>
    <message>
        <source>Forwards, in degrees</source>
        <translation>前方への角度（度）</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>A heavy body sinks deeper, keeps its feet down longer and lags more.</source>
        <translation>重い体は深く沈み、接地が長く、動きの遅れも大きくなります。</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <translation>腕の振り</translation>
    </message>
    <message>
        <source>How far arms, wings and fins swing</source>
        <translation>腕、翼、ひれを振る大きさ</translation>
    </message>
    <message>
        <source>The sliders change this clip as it plays, until you edit its keys.</source>
        <translation>キーを編集するまでは、再生しながらスライダーでこのクリップを変更できます。</translation>
    </message>
    <message>
        <source>The sliders are for the next cycle that you add.</source>
        <translation>スライダーは次に追加するサイクルに使われます。</translation>
    </message>
</context>
<context>
    <name>sinew::DopeRows</name>
    <message>
        <source>Keys of the selection</source>
        <translation>選択対象のキー</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>すべてのキー</translation>
    </message>
</context>
<context>
    <name>sinew::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translation>ドープシート</translation>
    </message>
    <message>
        <source>No keys yet. Select a joint and turn it, or press %1.</source>
        <translation>キーはまだありません。ジョイントを選択して回転させるか、%1を押してください。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Only the selection is listed. Select a joint, and turn it or press %1.</source>
        <translation>選択対象のみ表示しています。ジョイントを選択して回転させるか、%1を押してください。</translation>
    </message>
</context>
<context>
    <name>sinew::DriveTool</name>
    <message>
        <source>Arrows or WASD: drive · Hold the mouse: lead · Shift: faster · R: record · Esc: stop</source>
        <translation>矢印キー/WASD: 操縦 · マウス長押し: 誘導 · Shift: 加速 · R: 記録 · Esc: 停止</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Starts recording the drive, or ends it and adds it as a clip. (R)</source>
        <translation>操縦の記録を開始します。記録中は終了してクリップとして追加します。(R)</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The speed to ask for, in metres a second. Left empty, it is a usual one of the takes.</source>
        <translation>目標の速度 (m/s)。空欄の場合は、テイクの標準的な速度になります。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>The speed with Shift held, in metres a second. Left empty, it is a fast one of the takes.</source>
        <translation>Shiftを押している間の速度 (m/s)。空欄の場合は、テイクの速めの速度になります。</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>操縦</translation>
    </message>
    <message>
        <source>The library changed during the drive, so it was not recorded.</source>
        <translation>操縦中にライブラリが変更されたため、記録されませんでした。</translation>
    </message>
    <message>
        <source>Press an arrow key or hold the mouse on the floor to drive.</source>
        <translation>矢印キーを押すか、床の上でマウスボタンを押し続けて操縦します。</translation>
    </message>
    <message>
        <source>Matched: %1, mirrored, at %2 s · cost %3</source>
        <translation>マッチ: %1 (ミラー)、%2秒 · コスト %3</translation>
    </message>
    <message>
        <source>Matched: %1 at %2 s · cost %3</source>
        <translation>マッチ: %1、%2秒 · コスト %3</translation>
    </message>
    <message>
        <source>Wanted: %L1 m/s</source>
        <translation>目標: %L1 m/s</translation>
    </message>
    <message>
        <source>Recording: %L1 s</source>
        <translation>記録中: %L1秒</translation>
    </message>
</context>
<context>
    <name>sinew::DriverDialog</name>
    <message>
        <source>Reads</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>掛ける</translation>
    </message>
    <message>
        <source>No other</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>A shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A joint&apos;s turn</source>
        <translation>ジョイントの回転</translation>
    </message>
    <message>
        <source>A joint&apos;s position</source>
        <translation>ジョイントの位置</translation>
    </message>
    <message>
        <source>A joint&apos;s scale</source>
        <translation>ジョイントのスケール</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
</context>
<context>
    <name>sinew::DriverPanel</name>
    <message>
        <source>A driver makes a joint&apos;s angle, a pose, a control or other shapes move a shape or a joint. Pose what it should read, then add one.</source>
        <translation>ドライバーは、ジョイントの角度、ポーズ、コントロール、他の形状で形状やジョイントを動かします。入力にするものをポーズしてから追加してください。</translation>
    </message>
    <message>
        <source>What is read at the chosen point: degrees, metres or an amount</source>
        <translation>選んだ点での入力 (度、メートル、または量)</translation>
    </message>
    <message>
        <source>What the driver adds there: an amount, degrees, metres or a share of the scale</source>
        <translation>その点でドライバーが加える値 (量、度、メートル、またはスケールの割合)</translation>
    </message>
    <message>
        <source>The axis that is read, in the node&apos;s own axes</source>
        <translation>読み取る軸 (ノードのローカル軸)</translation>
    </message>
    <message>
        <source>Along or about what the joint is driven, in its own axes</source>
        <translation>ジョイントを動かす方向または回転軸 (ローカル軸)</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>A muted driver adds nothing.</source>
        <translation>ミュートしたドライバーは何も加えません。</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延長</translation>
    </message>
    <message>
        <source>Goes on beyond the curve&apos;s ends, rather than holding them.</source>
        <translation>カーブの端で値を保持せず、その先へ延長します。</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>What each driver reads, and what it drives</source>
        <translation>各ドライバーの入力と出力</translation>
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
        <translation>ドライバーのカーブ</translation>
    </message>
    <message>
        <source>Drag a point or its slope; Alt moves one side of a slope. Double-click adds a point, and Delete or a right click removes one.</source>
        <translation>点や傾きをドラッグします。Altで片側の傾きだけを動かします。ダブルクリックで点を追加し、Deleteか右クリックで削除します。</translation>
    </message>
</context>
<context>
    <name>sinew::EncodingDialog</name>
    <message>
        <source>Text Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Encodings in which the names are not valid are greyed out.</source>
        <translation>名前が無効になる文字コードはグレーで表示されます。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>The names read</source>
        <translation>名前の表示</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>The names in %1 are not in UTF-8. Choose the line in which they read right.</source>
        <translation>%1 の名前は UTF-8 ではありません。正しく読める行を選んでください。</translation>
    </message>
</context>
<context>
    <name>sinew::EventRow</name>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>The event&apos;s name</source>
        <translation>イベントの名前</translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation>イベント名を変更</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>イベントを削除</translation>
    </message>
    <message>
        <source>Drag an event or its end, double-click to rename it, and right-click for its length and value.</source>
        <translation>イベントやその終端をドラッグできます。ダブルクリックで名前を、右クリックで長さと値を変更します。</translation>
    </message>
    <message>
        <source>The event&apos;s value</source>
        <translation>イベントの値</translation>
    </message>
    <message>
        <source>Set Value</source>
        <translation>値を設定</translation>
    </message>
    <message>
        <source>End at This Frame</source>
        <translation>このフレームで終了</translation>
    </message>
</context>
<context>
    <name>sinew::ExportCommands</name>
    <message>
        <source>Open or build something first.</source>
        <translation>先にファイルを開くか、何かを作成してください。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>別名でエクスポート…</translation>
    </message>
    <message>
        <source>Export Pose…</source>
        <translation>ポーズをエクスポート…</translation>
    </message>
    <message>
        <source>Writes the meshes as they are posed now to an OBJ file.</source>
        <translation>現在のポーズのメッシュをOBJファイルに書き出します。</translation>
    </message>
    <message>
        <source>Playblast…</source>
        <translation>プレイブラスト…</translation>
    </message>
    <message>
        <source>Draws the clip as numbered PNG files, for review.</source>
        <translation>確認用に、クリップを連番PNGファイルとして描画します。</translation>
    </message>
    <message>
        <source>FBX (*.fbx)</source>
        <translation>FBX (*.fbx)</translation>
    </message>
    <message>
        <source>Motion capture (*.bvh)</source>
        <translation>モーションキャプチャ (*.bvh)</translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation>バイナリglTF (*.glb)</translation>
    </message>
    <message>
        <source>Text glTF (*.gltf)</source>
        <translation>テキストglTF (*.gltf)</translation>
    </message>
    <message>
        <source>Export Pose</source>
        <translation>ポーズをエクスポート</translation>
    </message>
    <message>
        <source>Wavefront OBJ (*.obj)</source>
        <translation>Wavefront OBJ (*.obj)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1をエクスポート中</translation>
    </message>
    <message>
        <source>Exported %L1 files to %2.</source>
        <translation>%L1個のファイルを%2にエクスポートしました。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1をエクスポートしました。</translation>
    </message>
    <message>
        <source>Writes every export set, with the choices in the Export workspace. The first time, it asks for the file.</source>
        <translation>エクスポートワークスペースの設定で、すべてのエクスポートセットを書き出します。初回はファイルを尋ねます。</translation>
    </message>
    <message>
        <source>Exports the current set to another file or in another format.</source>
        <translation>現在のセットを別のファイルまたは形式でエクスポートします。</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>「%1」をエクスポート</translation>
    </message>
    <message>
        <source>Exporting %L1 sets</source>
        <translation>%L1個のセットをエクスポート中</translation>
    </message>
    <message>
        <source>Exported %L1 sets.</source>
        <translation>%L1個のセットをエクスポートしました。</translation>
    </message>
    <message>
        <source>VRM avatar (*.vrm)</source>
        <translation>VRM アバター (*.vrm)</translation>
    </message>
    <message>
        <source>VRM animation (*.vrma)</source>
        <translation>VRM アニメーション (*.vrma)</translation>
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
        <translation>サイズ依存</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>The ticked clips are exported.</source>
        <translation>チェックを付けたクリップがエクスポートされます。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>There are no clips yet; the model and its skeleton are exported alone.</source>
        <translation>クリップはまだありません。モデルとスケルトンのみエクスポートされます。</translation>
    </message>
    <message>
        <source>The unkeyed pose is not exported.</source>
        <translation>キー未設定のポーズはエクスポートされません。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Applies what the engine needs: its format, influences, kind of keys, root and names.</source>
        <translation>エンジンに必要な形式、インフルエンス数、キーの種類、ルート、名前を適用します。</translation>
    </message>
    <message>
        <source>What becomes of the travel over the ground: it stays, goes to a root bone for the engine to apply, or is removed so that clips play on the spot.</source>
        <translation>地面上の移動の扱い。そのまま残すか、エンジンが適用できるようルートボーンに移すか、除去してその場で再生されるようにします。</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Rename a humanoid for the engine</source>
        <translation>人型の名前をエンジンに合わせる</translation>
    </message>
    <message>
        <source>Bake frames</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>A file each</source>
        <translation>個別ファイル</translation>
    </message>
    <message>
        <source>Writes one file for each clip, named after it.</source>
        <translation>クリップごとに、その名前のファイルを1つずつ書き出します。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>出力先: %1</translation>
    </message>
    <message>
        <source>The model and its skeleton are exported alone.</source>
        <translation>モデルとスケルトンのみエクスポートされます。</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>先にファイルを開くか、何かを作成してください。</translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation>%1向けの準備ができています。</translation>
    </message>
    <message>
        <source>Check (%L1)</source>
        <translation>チェック (%L1)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Checking for the engine</source>
        <translation>エンジン向けにチェック中</translation>
    </message>
    <message>
        <source>The ticked meshes are exported.</source>
        <translation>チェックを付けたメッシュがエクスポートされます。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The character to export, with its own part of every clip</source>
        <translation>エクスポートするキャラクター (各クリップの該当部分を含む)</translation>
    </message>
    <message>
        <source>All characters</source>
        <translation>すべてのキャラクター</translation>
    </message>
    <message>
        <source>How far the skin may stray in the engine, in millimetres. Empty is 0.1 mm for a 2 m character, or 2 mm in an engine that samples its clips.</source>
        <translation>エンジンでスキンがずれてよい距離（ミリメートル）。空欄の場合、2 mのキャラクターで0.1 mm、クリップをサンプリングするエンジンでは2 mmです。</translation>
    </message>
    <message>
        <source>Writes a linear key on every frame, in frames a second. Empty fits the curves, or finds the lowest rate, to the tolerance.</source>
        <translation>指定したフレームレートで、全フレームにリニアキーを書き出します。空欄の場合は、許容誤差内でカーブをフィットするか、最も低いレートを選びます。</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>必要に応じて</translation>
    </message>
    <message>
        <source>Gives the joints the names that the engine&apos;s retargeting looks for, in the file only. For Unreal it also adds the mannequin&apos;s other joints.</source>
        <translation>エンジンのリターゲットが認識する名前をジョイントに付けます。出力ファイルにのみ反映されます。Unrealではマネキンの残りのジョイントも追加します。</translation>
    </message>
    <message>
        <source>Turns the joints&apos; axes as the mannequin&apos;s are, in the file only. Nothing moves.</source>
        <translation>ジョイントの軸をマネキンに合わせます。出力ファイルにのみ反映され、位置は変わりません。</translation>
    </message>
    <message>
        <source>With the mannequin&apos;s axes</source>
        <translation>マネキンの軸に合わせる</translation>
    </message>
    <message>
        <source>Sets up Godot&apos;s bone map or Unity&apos;s avatar, so that other humanoids can play the clips.</source>
        <translation>他のヒューマノイドでもクリップを再生できるよう、GodotのボーンマップまたはUnityのアバターを設定します。</translation>
    </message>
    <message>
        <source>Import as a humanoid</source>
        <translation>ヒューマノイドとしてインポート</translation>
    </message>
    <message>
        <source>Writes what the engine&apos;s importer needs to play the file as it plays here, with its loops, events and root motion.</source>
        <translation>ループ、イベント、ルートモーションを含め、ここと同じように再生するためにエンジンのインポーターが必要とする設定を書き出します。</translation>
    </message>
    <message>
        <source>Write import settings</source>
        <translation>インポート設定を書き出す</translation>
    </message>
    <message>
        <source>What becomes of this clip&apos;s way over the floor. The default is the choice above.</source>
        <translation>このクリップの床に沿った移動の扱い。既定では上の選択に従います。</translation>
    </message>
    <message>
        <source>What becomes of its rise, as in a jump or a climb. By default it stays as it is.</source>
        <translation>ジャンプや登りなどの上下動の扱い。既定ではそのままです。</translation>
    </message>
    <message>
        <source>What becomes of its turn about the vertical. The default is the choice above.</source>
        <translation>垂直軸まわりの回転の扱い。既定では上の選択に従います。</translation>
    </message>
    <message>
        <source>Root motion of “%1”</source>
        <translation>「%1」のルートモーション</translation>
    </message>
    <message>
        <source>Motion alone</source>
        <translation>モーションのみ</translation>
    </message>
    <message>
        <source>Writes the model once, and only the skeleton and the motion into each clip&apos;s file.</source>
        <translation>モデルは一度だけ書き出し、各クリップのファイルにはスケルトンとモーションのみを入れます。</translation>
    </message>
    <message>
        <source>Root motion of %L1 clips</source>
        <translation>%L1個のクリップのルートモーション</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Exports the clip as its difference from a pose, for the engine to add to other motion. Another clip stands for its first frame.</source>
        <translation>エンジンが他のモーションに加算できるよう、ポーズとの差分として書き出します。別のクリップを選ぶとその最初のフレームを使います。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>To its first frame</source>
        <translation>最初のフレームが基準</translation>
    </message>
    <message>
        <source>To this frame</source>
        <translation>このフレームが基準</translation>
    </message>
    <message>
        <source>To frame %L1</source>
        <translation>フレーム%L1が基準</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>クリップを検索</translation>
    </message>
    <message>
        <source>Ticks every clip that is listed.</source>
        <translation>表示中のクリップをすべてオンにします。</translation>
    </message>
    <message>
        <source>Unticks every clip that is listed.</source>
        <translation>表示中のクリップをすべてオフにします。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Avatar Terms…</source>
        <translation>アバターの利用条件…</translation>
    </message>
    <message>
        <source>Add Levels of Detail…</source>
        <translation>LOD を追加…</translation>
    </message>
    <message>
        <source>Use as Level of Detail…</source>
        <translation>LOD として使用…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>LOD</translation>
    </message>
</context>
<context>
    <name>sinew::ExportSetBar</name>
    <message>
        <source>The export set that is shown. Type here to rename it. Export writes all of them.</source>
        <translation>表示中のエクスポートセット。ここに入力すると名前を変更できます。エクスポートではすべてのセットを書き出します。</translation>
    </message>
    <message>
        <source>The export set&apos;s name</source>
        <translation>エクスポートセットの名前</translation>
    </message>
    <message>
        <source>Delete this export set. A project keeps at least one.</source>
        <translation>このエクスポートセットを削除します。プロジェクトには最低1つ必要です。</translation>
    </message>
    <message>
        <source>Add an export set: another file, with choices of its own</source>
        <translation>エクスポートセットを追加：独自の設定を持つ別のファイル</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>セット</translation>
    </message>
</context>
<context>
    <name>sinew::FaceBoard</name>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Drag a handle. Shift moves both sides, and a double-click lets go of it. Page Up and Page Down choose one, and the arrows move it.</source>
        <translation>ハンドルをドラッグします。Shiftで両側を動かし、ダブルクリックで元に戻します。Page UpとPage Downで選び、矢印キーで動かします。</translation>
    </message>
    <message>
        <source>Shapes that are named as ARKit&apos;s, such as eyeBlinkLeft, or as visemes get their handles here.</source>
        <translation>eyeBlinkLeftなどARKitの名前や口形素の名前を持つ形状のハンドルがここに表示されます。</translation>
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
        <translation> 秒</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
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
        <translation>%1（フレーム）</translation>
    </message>
</context>
<context>
    <name>sinew::FileCommands</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>先にスケルトンを作成してください。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Starts an empty project.</source>
        <translation>空のプロジェクトを作成します。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Opens a project or a model.</source>
        <translation>プロジェクトまたはモデルを開きます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation>クリップをインポート…</translation>
    </message>
    <message>
        <source>Adds a file&apos;s clips to the joints of the same names.</source>
        <translation>ファイルのクリップを、同じ名前のジョイントに追加します。</translation>
    </message>
    <message>
        <source>Import Clips</source>
        <translation>クリップをインポート</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saves the project, keeping the previous version as a backup.</source>
        <translation>プロジェクトを保存し、前のバージョンをバックアップとして残します。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Saves the project under another name.</source>
        <translation>プロジェクトを別の名前で保存します。</translation>
    </message>
    <message>
        <source>Recover Unsaved Work…</source>
        <translation>未保存の作業を復元…</translation>
    </message>
    <message>
        <source>Looks for work that was left when the editor last ended unexpectedly.</source>
        <translation>前回エディターが予期せず終了したときに残された作業を探します。</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>復元できる未保存の作業はありません。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>保存しない場合、変更は失われます。</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved.</source>
        <translation>「%1」が保存される前にSinewが終了しました。</translation>
    </message>
    <message>
        <source>The work was kept as it was at %1.</source>
        <translation>%1時点の作業内容が残っています。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Projects and models (%1)</source>
        <translation>プロジェクトとモデル (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another editor or program.</source>
        <translation>「%1」は別のエディターまたはプログラムによって変更されています。</translation>
    </message>
    <message>
        <source>Saving over it replaces those changes with yours.</source>
        <translation>上書き保存すると、その変更は現在の内容で置き換えられます。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation>Sinewプロジェクト (*.sinew)</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近使ったファイルを開く</translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation>リストをクリア</translation>
    </message>
    <message>
        <source>Adds another character to this project, or clips and clothes for one that is there.</source>
        <translation>別のキャラクター、または既存キャラクター用のクリップと衣装をプロジェクトに追加します。</translation>
    </message>
</context>
<context>
    <name>sinew::FindingsPanel</name>
    <message>
        <source>Check Deformation</source>
        <translation>変形をチェック</translation>
    </message>
    <message>
        <source>Bends every joint and lists where the skin tears, strays, stretches or collapses.</source>
        <translation>すべてのジョイントを曲げ、スキンが裂ける、飛び出す、伸びる、つぶれる箇所を一覧表示します。</translation>
    </message>
    <message>
        <source>Changes the weights around the chosen place, and checks again.</source>
        <translation>選択した箇所の周辺のウェイトを修正し、再度チェックします。</translation>
    </message>
    <message>
        <source>Flaws</source>
        <translation>問題点</translation>
    </message>
    <message>
        <source>Bends every joint, and lists the worst places.</source>
        <translation>すべてのジョイントを曲げ、問題の大きい箇所を一覧表示します。</translation>
    </message>
    <message>
        <source>Checking deformation</source>
        <translation>変形をチェック中</translation>
    </message>
    <message>
        <source>No flaws were found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Worst first. Click one to see it.</source>
        <translation>問題の大きい順です。クリックすると表示します。</translation>
    </message>
    <message>
        <source>Slight</source>
        <translation>軽度</translation>
    </message>
    <message>
        <source>Noticeable</source>
        <translation>中程度</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>重度</translation>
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
        <translation>「生成」ページの指定に従って、ライブラリから新しいクリップを作成します。</translation>
    </message>
    <message>
        <source>Clips in the library: %L1, and their mirror images</source>
        <translation>ライブラリのクリップ: %L1 (ミラーも使用)</translation>
    </message>
    <message>
        <source>Clips in the library: %L1</source>
        <translation>ライブラリのクリップ: %L1</translation>
    </message>
    <message>
        <source>Import takes of walking, running and turning to make new motion from.</source>
        <translation>新しいモーションの素材となる、歩行、走行、旋回のテイクをインポートしてください。</translation>
    </message>
    <message>
        <source>Choose the clips to make new motion from.</source>
        <translation>新しいモーションの素材となるクリップを選択してください。</translation>
    </message>
    <message>
        <source>What the new clip does</source>
        <translation>新しいクリップで行う動作</translation>
    </message>
    <message>
        <source>Follow the path</source>
        <translation>パスをたどる</translation>
    </message>
    <message>
        <source>Visit its points</source>
        <translation>パスの点を巡る</translation>
    </message>
    <message>
        <source>Pass through poses</source>
        <translation>ポーズを経由</translation>
    </message>
    <message>
        <source>Reach poses on time</source>
        <translation>指定時間にポーズへ到達</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>A smooth curve through the points, instead of straight lines.</source>
        <translation>点を直線ではなく滑らかな曲線で結びます。</translation>
    </message>
    <message>
        <source>The speed along the path, in metres a second</source>
        <translation>パスに沿った速度 (m/s)</translation>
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
        <translation>マッチングはゲームと同様に任意のフレームへジャンプできます。グラフは決められた遷移だけを使います。</translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation>モーションマッチング</translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation>モーショングラフ</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>先読み</translation>
    </message>
    <message>
        <source>How far ahead each choice is tried out, in seconds. 0 is plain motion matching.</source>
        <translation>各候補を何秒先まで試すか。0は通常のモーションマッチングです。</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>How near to a point counts as visiting it, in metres</source>
        <translation>点に到達したとみなす距離 (メートル)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>到達半径</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>旋回補正</translation>
    </message>
    <message>
        <source>How fast the character may be turned beyond what the takes do, in degrees a second. 0 shows what the takes can do alone.</source>
        <translation>テイクの動きに加えてキャラクターを旋回させる速さの上限 (度/秒)。0にすると、テイクだけでできる動きを確認できます。</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Matching weights</source>
        <translation>マッチングの重み</translation>
    </message>
    <message>
        <source>%1: how much they count in a match. The future makes for control, and the rest for smoothness.</source>
        <translation>%1: マッチングで重視する度合い。予測の項目は操作性に、その他は滑らかさに影響します。</translation>
    </message>
    <message>
        <source>Foot positions</source>
        <translation>足の位置</translation>
    </message>
    <message>
        <source>Foot velocities</source>
        <translation>足の速度</translation>
    </message>
    <message>
        <source>Hip velocities</source>
        <translation>腰の速度</translation>
    </message>
    <message>
        <source>Future positions</source>
        <translation>予測位置</translation>
    </message>
    <message>
        <source>Future headings</source>
        <translation>予測方向</translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>先にライブラリのクリップを選択してください。</translation>
    </message>
    <message>
        <source>Draw a path on the floor first.</source>
        <translation>先に床にパスを描いてください。</translation>
    </message>
    <message>
        <source>Add at least two poses first.</source>
        <translation>先にポーズを2つ以上追加してください。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>As the takes</source>
        <translation>テイクと同じ</translation>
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
        <translation>Shift+右クリック: ピボットを配置 · ハンドルをドラッグ · Ctrl: ステップ</translation>
    </message>
    <message>
        <source>Drag a handle · Ctrl: steps · Click: select · %1, %2, %3: move, rotate, scale</source>
        <translation>ハンドルをドラッグ · Ctrl: ステップ · クリック: 選択 · %1、%2、%3: 移動、回転、スケール</translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation>ギズモの座標軸</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>Each joint</source>
        <translation>各ジョイント</translation>
    </message>
    <message>
        <source>Selection&apos;s centre</source>
        <translation>選択の中心</translation>
    </message>
    <message>
        <source>Placed point</source>
        <translation>配置した点</translation>
    </message>
    <message>
        <source>Where a joint lands when it is moved freely</source>
        <translation>ジョイントを自由に動かしたときのスナップ先</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Move by grid squares, turn by 15° and scale by tenths. Ctrl does the opposite.</source>
        <translation>移動はグリッド単位、回転は15°単位、スケールは0.1単位で行います。Ctrlを押している間はオン/オフが逆になります。</translation>
    </message>
    <message>
        <source>With children</source>
        <translation>子も含める</translation>
    </message>
    <message>
        <source>Whether a joint takes the joints under it along</source>
        <translation>下位のジョイントも一緒に動かすかどうか</translation>
    </message>
    <message>
        <source>Drag: move the tip · Esc: cancel</source>
        <translation>ドラッグ: 先端を移動 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>The pivot. Shift+right-click places the point, and makes it the pivot until you select something else.</source>
        <translation>ピボットです。Shift+右クリックで点を置くと、選択を変えるまでそこがピボットになります。</translation>
    </message>
</context>
<context>
    <name>sinew::GraphView</name>
    <message>
        <source>Motion graph</source>
        <translation>モーショングラフ</translation>
    </message>
    <message>
        <source>The takes run clockwise round the ring, red where they are dead ends. Click a take to see its closest transitions, and a transition to preview or forbid it.</source>
        <translation>テイクはリング上に時計回りに並び、行き止まりの部分は赤で表示されます。テイクをクリックすると最も近い遷移を表示し、遷移をクリックするとプレビューや禁止ができます。</translation>
    </message>
</context>
<context>
    <name>sinew::HistoryPanel</name>
    <message>
        <source>Undo steps</source>
        <translation>操作履歴</translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it.</source>
        <translation>項目をクリックすると、その時点の状態に移動します。</translation>
    </message>
    <message>
        <source>Uses %1. Past %2 the oldest steps are dropped.</source>
        <translation>%1を使用中です。%2を超えると古い履歴から破棄されます。</translation>
    </message>
</context>
<context>
    <name>sinew::ImportDialog</name>
    <message>
        <source>Size and Axes</source>
        <translation>サイズと軸</translation>
    </message>
    <message>
        <source>%1 does not say how large it is or which way is up. This is a guess: check that it stands upright and faces you.</source>
        <translation>%1には大きさと上方向の情報がありません。これは推定値です。モデルが直立し、こちらを向いていることを確認してください。</translation>
    </message>
    <message>
        <source>The size of one of the file&apos;s units, in metres</source>
        <translation>ファイルの1単位の大きさ (メートル)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The unit that the file was made in</source>
        <translation>ファイルの作成時に使われた単位</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up</source>
        <translation>ファイル内で上を指す軸</translation>
    </message>
    <message>
        <source>The file&apos;s axis that the character looks along</source>
        <translation>ファイル内でキャラクターが向いている軸</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>1単位</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>Left-handed files are mirrored as they come in.</source>
        <translation>左手系のファイルは、読み込み時にミラーされます。</translation>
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
        <translation>高さ: %1 m
幅: %2 m · 奥行き: %3 m</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>How tall it is, in metres. The unit follows.</source>
        <translation>高さ（メートル）。単位はこれに合わせて決まります。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
</context>
<context>
    <name>sinew::ImprovePanel</name>
    <message>
        <source>Improve Skin</source>
        <translation>スキンを改善</translation>
    </message>
    <message>
        <source>Remove Improvement</source>
        <translation>改善を削除</translation>
    </message>
    <message>
        <source>The skin has not been improved.</source>
        <translation>スキンは改善されていません。</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>先にメッシュをバインドしてください。</translation>
    </message>
</context>
<context>
    <name>sinew::InfluenceList</name>
    <message>
        <source>Joints to paint</source>
        <translation>ペイントするジョイント</translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation>ロックしたジョイントのウェイトは、ペイントでもバインドでも変更されません。</translation>
    </message>
</context>
<context>
    <name>sinew::Inspector</name>
    <message>
        <source>Select a joint or a mesh to see and change its values.</source>
        <translation>ジョイントかメッシュを選択すると、値を確認・変更できます。</translation>
    </message>
    <message>
        <source>The node&apos;s name (%1)</source>
        <translation>ノードの名前 (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The least turn from rest, in degrees</source>
        <translation>レストポーズからの回転の下限 (度)</translation>
    </message>
    <message>
        <source>The most turn from rest, in degrees</source>
        <translation>レストポーズからの回転の上限 (度)</translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation>スキンウェイトを持つ</translation>
    </message>
    <message>
        <source>Turn off for roots, tips and helpers. Any weight that it has goes to its parent.</source>
        <translation>ルート、先端、補助用のジョイントではオフにします。既存のウェイトは親に移ります。</translation>
    </message>
    <message>
        <source>Limit rotation</source>
        <translation>回転を制限</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The link is the fixed place on the parent, the joint is what the pose adds, and the world is all of them multiplied.</source>
        <translation>リンクは親に対する固定の配置、ジョイントはポーズによる変化分、ワールドはそれらすべての積です。</translation>
    </message>
    <message>
        <source>Show a matrix…</source>
        <translation>行列を表示…</translation>
    </message>
    <message>
        <source>Link matrix</source>
        <translation>リンク行列</translation>
    </message>
    <message>
        <source>Joint matrix</source>
        <translation>ジョイント行列</translation>
    </message>
    <message>
        <source>World matrix</source>
        <translation>ワールド行列</translation>
    </message>
    <message>
        <source>Rest transform</source>
        <translation>レストのトランスフォーム</translation>
    </message>
    <message>
        <source>Pose (not keyed)</source>
        <translation>ポーズ (キー未設定)</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Triangles: %L2</source>
        <translation>頂点: %L1 · 三角形: %L2</translation>
    </message>
    <message>
        <source>Joints that it follows: %L1</source>
        <translation>追従するジョイント: %L1</translation>
    </message>
    <message>
        <source>No skin: it follows its parent rigidly</source>
        <translation>スキンなし: 変形せずに親に追従します</translation>
    </message>
    <message>
        <source>Holds posing by hand and IK within a range of angles.</source>
        <translation>手動のポーズ付けとIKを角度の範囲内に収めます。</translation>
    </message>
    <message>
        <source>The field of view from the bottom of the frame to its top, in degrees</source>
        <translation>画面の下端から上端までの視野角（度）</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>The frame&apos;s width over its height: 1.78 for 16:9. Empty takes the window&apos;s.</source>
        <translation>画面の幅÷高さ。16:9なら1.78。空欄ではウィンドウに合わせます。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>縦横比</translation>
    </message>
    <message>
        <source>What is nearer than this is cut away, in metres</source>
        <translation>これより近いものは表示されません（メートル）</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>ニア</translation>
    </message>
</context>
<context>
    <name>sinew::Jobs</name>
    <message>
        <source>Wait for “%1” to finish, or cancel it.</source>
        <translation>「%1」の完了を待つか、キャンセルしてください。</translation>
    </message>
</context>
<context>
    <name>sinew::JointMapView</name>
    <message>
        <source>The take&apos;s skeleton and the character&apos;s</source>
        <translation>テイクとキャラクターのスケルトン</translation>
    </message>
    <message>
        <source>Click a joint of the character, then the take&apos;s joint that should drive it. Drag to turn both.</source>
        <translation>キャラクターのジョイントをクリックしてから、駆動元にするテイクのジョイントをクリックします。ドラッグで両方を回転できます。</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
</context>
<context>
    <name>sinew::JointTool</name>
    <message>
        <source>Click: next joint · Click a joint: branch from it · Ctrl+click a bone: insert · Right-click or Esc: end the chain</source>
        <translation>クリック: 次のジョイント · ジョイントをクリック: 分岐 · ボーンをCtrl+クリック: 挿入 · 右クリック/Esc: チェーンを終了</translation>
    </message>
    <message>
        <source>Click: start a chain · Click a joint: branch from it · Ctrl+click a bone: insert</source>
        <translation>クリック: チェーンを開始 · ジョイントをクリック: 分岐 · ボーンをCtrl+クリック: 挿入</translation>
    </message>
    <message>
        <source>Place at</source>
        <translation>配置先</translation>
    </message>
    <message>
        <source>Where a new joint lands</source>
        <translation>新しいジョイントを配置する場所</translation>
    </message>
</context>
<context>
    <name>sinew::KeyContext</name>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>先に「アニメート」ワークスペースに切り替えてください。</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>先にクリップを選択または追加してください。</translation>
    </message>
    <message>
        <source>Select keys in the dope sheet or the curves first.</source>
        <translation>先にドープシートかカーブでキーを選択してください。</translation>
    </message>
    <message>
        <source>%1 in the dope sheet or the curves.</source>
        <translation>ドープシートまたはカーブ上で%1を押します。</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation>キーをコピー</translation>
    </message>
    <message>
        <source>Cut Keys</source>
        <translation>キーを切り取り</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>キーを貼り付け</translation>
    </message>
    <message>
        <source>From the current frame on. %1</source>
        <translation>現在のフレーム以降に貼り付けます。%1</translation>
    </message>
    <message>
        <source>Paste Keys Mirrored</source>
        <translation>キーをミラー貼り付け</translation>
    </message>
    <message>
        <source>Onto the other side. %1</source>
        <translation>反対側に貼り付けます。%1</translation>
    </message>
    <message>
        <source>Paste Keys onto Selection</source>
        <translation>キーを選択対象に貼り付け</translation>
    </message>
    <message>
        <source>Gives one node&apos;s copied keys to each selected node.</source>
        <translation>1つのノードからコピーしたキーを、選択した各ノードに貼り付けます。</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>先に対象を選択してください。</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation>キーをフレームにスナップ</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>キーを時間反転</translation>
    </message>
    <message>
        <source>Makes the selected keys play backwards.</source>
        <translation>選択したキーが逆再生されるようにします。</translation>
    </message>
    <message>
        <source>%1 Tangents</source>
        <translation>%1接線</translation>
    </message>
    <message>
        <source>For the selected keys.</source>
        <translation>選択したキーが対象です。</translation>
    </message>
    <message>
        <source>For the selection, or with none for every node.</source>
        <translation>選択対象に適用します。未選択の場合はすべてのノードが対象です。</translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation>オイラーフィルター</translation>
    </message>
    <message>
        <source>Rotation as Euler Curves</source>
        <translation>回転をオイラーカーブに変換</translation>
    </message>
    <message>
        <source>They play the same, and have tangents.</source>
        <translation>動きは変わらず、接線を編集できるようになります。</translation>
    </message>
    <message>
        <source>Rotation by Slerp</source>
        <translation>回転をSlerpで補間</translation>
    </message>
    <message>
        <source>Turns from key to key on the shortest path.</source>
        <translation>キーからキーへ最短経路で回転します。</translation>
    </message>
    <message>
        <source>List Only the Selection</source>
        <translation>選択対象のみ一覧表示</translation>
    </message>
    <message>
        <source>In the dope sheet and the key table.</source>
        <translation>ドープシートとキーテーブルに適用されます。</translation>
    </message>
    <message>
        <source>Drag Keys by Whole Frames</source>
        <translation>キーをフレーム単位でドラッグ</translation>
    </message>
    <message>
        <source>Ctrl does the opposite during a drag.</source>
        <translation>ドラッグ中にCtrlを押すとオン/オフが逆になります。</translation>
    </message>
    <message>
        <source>Normalise Curves</source>
        <translation>カーブを正規化</translation>
    </message>
    <message>
        <source>Shows each curve from -1 to 1, whatever its unit.</source>
        <translation>単位にかかわらず、各カーブを-1～1の範囲で表示します。</translation>
    </message>
    <message>
        <source>Show Velocity</source>
        <translation>速度を表示</translation>
    </message>
    <message>
        <source>Draws it dashed behind the curves.</source>
        <translation>カーブの背後に破線で表示します。</translation>
    </message>
    <message>
        <source>Show Acceleration</source>
        <translation>加速度を表示</translation>
    </message>
    <message>
        <source>Draws it dotted behind the curves.</source>
        <translation>カーブの背後に点線で表示します。</translation>
    </message>
</context>
<context>
    <name>sinew::KeyDrag</name>
    <message>
        <source>Time × %1</source>
        <translation>時間 × %1</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>フレーム: %1</translation>
    </message>
    <message>
        <source>Value × %1</source>
        <translation>値 × %1</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>値: %1</translation>
    </message>
    <message>
        <source>X or Y holds it to time or value; type a number; Esc cancels</source>
        <translation>Xで時間、Yで値に限定、数値入力も可能、Escでキャンセル</translation>
    </message>
    <message>
        <source>Type a number; Esc cancels</source>
        <translation>数値入力も可能、Escでキャンセル</translation>
    </message>
</context>
<context>
    <name>sinew::KeyEditor</name>
    <message>
        <source>Tangents</source>
        <translation>接線</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>レイヤー: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Scale about This Frame</source>
        <translation>このフレームを基準にスケール</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Insert Keys on This Frame</source>
        <translation>このフレームにキーを挿入</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select up to This Frame</source>
        <translation>このフレームまでを選択</translation>
    </message>
    <message>
        <source>Select from This Frame on</source>
        <translation>このフレーム以降を選択</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>選択対象にフォーカス</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>全体にフォーカス</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>イーズ</translation>
    </message>
</context>
<context>
    <name>sinew::KeyEditorTabs</name>
    <message>
        <source>Key editors</source>
        <translation>キーエディター</translation>
    </message>
    <message>
        <source>Dope sheet</source>
        <translation>ドープシート</translation>
    </message>
    <message>
        <source>When each joint has keys. Drag keys to retime them, and the ends of the bar under them to scale.
The wheel zooms, and over the names it scrolls. Right-click for more.</source>
        <translation>各ジョイントのキーのタイミングです。キーをドラッグして時間を変更し、下のバーの両端をドラッグしてスケールします。
ホイールでズームし、名前の上ではスクロールします。右クリックでメニューを表示します。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>The selected joints&apos; curves. Drag keys and tangent handles; Ctrl breaks a tangent.
A double-click adds a key, and Ctrl+wheel zooms the values. Right-click for more.</source>
        <translation>選択したジョイントのカーブです。キーや接線ハンドルをドラッグできます。Ctrlで接線を分離します。
ダブルクリックでキーを追加し、Ctrl+ホイールで値方向にズームします。右クリックでメニューを表示します。</translation>
    </message>
    <message>
        <source>Key table</source>
        <translation>キーテーブル</translation>
    </message>
    <message>
        <source>Every key as a number, to type in or to copy to a spreadsheet.</source>
        <translation>すべてのキーを数値で表示します。直接入力したり、表計算ソフトにコピーしたりできます。</translation>
    </message>
    <message>
        <source>Key Sliders</source>
        <translation>キースライダー</translation>
    </message>
    <message>
        <source>Shows the sliders for the selected keys, the buffer curves and the tangents of new keys.</source>
        <translation>選択キー用のスライダー、バッファカーブ、新規キーの接線を表示します。</translation>
    </message>
</context>
<context>
    <name>sinew::KeyFields</name>
    <message>
        <source>The selected keys&apos; tangents</source>
        <translation>選択したキーの接線</translation>
    </message>
    <message>
        <source>Shapes the spans between the selected keys, or the one after a lone key</source>
        <translation>選択したキー間の区間 (キーが1つならその直後の区間) の形を整えます</translation>
    </message>
    <message>
        <source>How the rotation gets from key to key</source>
        <translation>キー間での回転の補間方法</translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation>オイラーカーブ</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>Slerp</translation>
    </message>
    <message>
        <source>Select keys</source>
        <translation>キーを選択</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>プリセットを選択</translation>
    </message>
    <message>
        <source>Cubic quaternions</source>
        <translation>3次クォータニオン</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>接線</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>イーズ</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>The frame of the first selected key. The others move with it.</source>
        <translation>選択した最初のキーのフレーム。他のキーも一緒に移動します。</translation>
    </message>
    <message>
        <source>The selected keys&apos; value, in degrees for a rotation and metres for an offset</source>
        <translation>選択したキーの値 (回転は度、オフセットはメートル)</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The slope into the selected keys, in their unit per second</source>
        <translation>選択したキーに入る傾き (1秒あたりの変化量)</translation>
    </message>
    <message>
        <source>The slope out of the selected keys, in their unit per second</source>
        <translation>選択したキーから出る傾き (1秒あたりの変化量)</translation>
    </message>
    <message>
        <source>In</source>
        <translation>イン</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>アウト</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>累積</translation>
    </message>
    <message>
        <source>Onward cycles from where the last cycle ended.</source>
        <translation>「累積」では、前のサイクルの終了値から続けて繰り返します。</translation>
    </message>
    <message>
        <source>What the curves do before their first key. %1</source>
        <translation>最初のキーより前のカーブの動作。%1</translation>
    </message>
    <message>
        <source>What the curves do after their last key. %1</source>
        <translation>最後のキーより後のカーブの動作。%1</translation>
    </message>
</context>
<context>
    <name>sinew::KeySliders</name>
    <message>
        <source>The tangents that keys get when they are set. “Like the others” steps in a clip that is stepped.</source>
        <translation>キーを打ったときの接線です。「他のキーと同じ」は、ステップのクリップではステップになります。</translation>
    </message>
    <message>
        <source>Pull, push</source>
        <translation>プル／プッシュ</translation>
    </message>
    <message>
        <source>Left pulls the selected keys to the line between their neighbours, and right pushes them away.</source>
        <translation>左で選択キーを両隣を結ぶ線に寄せ、右で遠ざけます。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Right smooths the selected keys, and left roughens them.</source>
        <translation>右で選択キーを滑らかにし、左で荒くします。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Takes the selected keys to the key before them, or to the one after.</source>
        <translation>選択キーを前または後のキーに近づけます。</translation>
    </message>
    <message>
        <source>Makes each joint&apos;s selected keys lag behind those of the one above it, by up to four frames.</source>
        <translation>各ジョイントの選択キーを、親より最大4フレーム遅らせます。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>オーバーラップ</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>先にクリップを選択または追加してください。</translation>
    </message>
    <message>
        <source>Keep some curves first.</source>
        <translation>先にカーブを保持してください。</translation>
    </message>
    <message>
        <source>Keep Curves</source>
        <translation>カーブを保持</translation>
    </message>
    <message>
        <source>Keeps the selection&apos;s curves, or all, as grey buffer curves to compare with.</source>
        <translation>選択対象またはすべてのカーブを、比較用の灰色のバッファカーブとして保持します。</translation>
    </message>
    <message>
        <source>Swap Curves</source>
        <translation>カーブを入れ替え</translation>
    </message>
    <message>
        <source>Swaps the selection&apos;s curves, or all, with those that were kept.</source>
        <translation>選択対象またはすべてのカーブを、保持したものと入れ替えます。</translation>
    </message>
    <message>
        <source>Forget Buffer Curves</source>
        <translation>バッファカーブを破棄</translation>
    </message>
    <message>
        <source>Drops the curves that were kept.</source>
        <translation>保持したカーブを破棄します。</translation>
    </message>
</context>
<context>
    <name>sinew::KeyTable</name>
    <message>
        <source>Key table</source>
        <translation>キーテーブル</translation>
    </message>
    <message>
        <source>Frames. Click one to go there.</source>
        <translation>フレーム。クリックするとそのフレームに移動します。</translation>
    </message>
    <message>
        <source>Add This Frame</source>
        <translation>このフレームを追加</translation>
    </message>
    <message>
        <source>Adds a column for the current frame, to type keys in.</source>
        <translation>キーを入力できるよう、現在のフレームの列を追加します。</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>表をコピー</translation>
    </message>
    <message>
        <source>With its names and frames, for a spreadsheet. Ctrl+C copies the selected cells.</source>
        <translation>表計算ソフト用に、名前とフレームを含めてコピーします。Ctrl+Cでは選択したセルをコピーします。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>A table with names and frames, or bare numbers from the current cell on (Ctrl+V)</source>
        <translation>名前とフレーム付きの表を貼り付けます。数値のみの場合は現在のセルから貼り付けます (Ctrl+V)</translation>
    </message>
    <message>
        <source>Type in a cell to set a key, and clear it to remove one. Rotations are in degrees, and offsets in metres.</source>
        <translation>セルに入力するとキーを設定し、空にするとキーを削除します。回転は度、オフセットはメートル単位です。</translation>
    </message>
    <message>
        <source>Select a joint to type its keys here.</source>
        <translation>ジョイントを選択すると、ここでキーを入力できます。</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>先にクリップを選択または追加してください。</translation>
    </message>
</context>
<context>
    <name>sinew::KeyTableModel</name>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
</context>
<context>
    <name>sinew::LayerPanel</name>
    <message>
        <source>A layer corrects a clip without touching its keys. Press +, then pose: one key changes the whole clip, and more keys fade the change in and out.</source>
        <translation>レイヤーを使うと、元のキーを変えずにクリップを補正できます。+を押してからポーズを付けてください。キーが1つならクリップ全体が変化し、キーを増やすと変化をフェードイン・フェードアウトできます。</translation>
    </message>
    <message>
        <source>How much of the layer plays</source>
        <translation>レイヤーの適用量</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Additive keys change what is under them; overriding keys replace it.</source>
        <translation>「加算」のキーは下の内容に変化を加え、「上書き」のキーは下の内容を置き換えます。</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>The clip&apos;s own keys</source>
        <translation>クリップ自身のキー</translation>
    </message>
    <message>
        <source>Untick to mute. Double-click to rename.</source>
        <translation>チェックを外すとミュートします。ダブルクリックで名前を変更します。</translation>
    </message>
    <message>
        <source>It acts on every node.</source>
        <translation>すべてのノードに作用します。</translation>
    </message>
    <message>
        <source>Nodes that it acts on: %L1</source>
        <translation>作用するノード: %L1</translation>
    </message>
    <message>
        <source>Clips that it serves: %L1</source>
        <translation>使用するクリップ: %L1</translation>
    </message>
</context>
<context>
    <name>sinew::LevelsPage</name>
    <message>
        <source>Delete Level</source>
        <translation>レベルを削除</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>詳細レベル (LOD)</translation>
    </message>
    <message>
        <source>The error is the mean distance from the full level, in motion.</source>
        <translation>誤差は、動作中のフルレベルからの平均距離です。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>The share of the full level&apos;s triangles to keep. Seams may hold more.</source>
        <translation>フルレベルの三角形のうち残す割合。シームがあると多く残ることがあります。</translation>
    </message>
    <message>
        <source>The share of the joints that keep their weights. Those that move the skin least go first.</source>
        <translation>ウェイトを残すジョイントの割合。スキンを最も動かさないものから外れます。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>The most joints for one vertex. Empty keeps them all.</source>
        <translation>1 頂点あたりの最大ジョイント数。空欄ならすべて残します。</translation>
    </message>
    <message>
        <source>Influences</source>
        <translation>インフルエンス</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>It takes over once the character is less than this share of the screen&apos;s height.</source>
        <translation>キャラクターが画面の高さのこの割合より小さくなると切り替わります。</translation>
    </message>
    <message>
        <source>Shown below</source>
        <translation>表示しきい値</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>フル</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>Far away, an engine can draw a character with fewer triangles. Have lower levels made, or select meshes of your own.</source>
        <translation>遠くのキャラクターは少ない三角形で描画できます。下位レベルを生成するか、自作のメッシュを選択してください。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>Choose a level to see it.</source>
        <translation>レベルを選ぶと表示されます。</translation>
    </message>
</context>
<context>
    <name>sinew::LibraryCache</name>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>先にライブラリのクリップを選択してください。</translation>
    </message>
    <message>
        <source>Reading the takes…</source>
        <translation>テイクを読み込み中…</translation>
    </message>
    <message>
        <source>Reading the takes</source>
        <translation>テイクを読み込み中</translation>
    </message>
</context>
<context>
    <name>sinew::LibraryWindow</name>
    <message>
        <source>Motion Library</source>
        <translation>モーションライブラリ</translation>
    </message>
    <message>
        <source>Clips of the library</source>
        <translation>ライブラリのクリップ</translation>
    </message>
    <message>
        <source>Tick the clips to make new motion from.</source>
        <translation>新しいモーションの素材となるクリップにチェックを付けてください。</translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation>ミラーコピーを追加</translation>
    </message>
    <message>
        <source>Each left turn also gives a right turn, and so on.</source>
        <translation>たとえば、左旋回から右旋回も得られます。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Progress of reading the takes</source>
        <translation>テイクの読み込み状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Stops reading the takes.</source>
        <translation>テイクの読み込みを中止します。</translation>
    </message>
    <message>
        <source>Cancelled. Open the library again to read it.</source>
        <translation>キャンセルしました。読み込むには、ライブラリをもう一度開いてください。</translation>
    </message>
    <message>
        <source>Transition threshold</source>
        <translation>遷移のしきい値</translation>
    </message>
    <message>
        <source>How far apart the joints of two frames may be for a transition, as a share of the leg&apos;s length. Lower is smoother; higher leaves fewer dead ends.</source>
        <translation>遷移できる2フレーム間のジョイントのずれの上限 (脚の長さに対する割合)。低いほど滑らかになり、高いほど行き止まりが減ります。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>The take that transitions leave</source>
        <translation>遷移元のテイク</translation>
    </message>
    <message>
        <source>The take that transitions enter</source>
        <translation>遷移先のテイク</translation>
    </message>
    <message>
        <source>Views of the library</source>
        <translation>ライブラリのビュー</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバー範囲</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>類似度</translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation>先にテイクをインポートしてください。</translation>
    </message>
    <message>
        <source>%L1 s of motion, and %L2 s left out as glitched or too short</source>
        <translation>モーション%L1秒 (グリッチや長さ不足により%L2秒を除外)</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>No transition closes a loop. Raise the threshold, or add takes.</source>
        <translation>ループを作れる遷移がありません。しきい値を上げるか、テイクを追加してください。</translation>
    </message>
    <message>
        <source>Transitions: %L1. Frames that are not dead ends: %L2 %.</source>
        <translation>遷移: %L1。行き止まりでないフレーム: %L2 %。</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>クリップを検索</translation>
    </message>
    <message>
        <source>Ticks every clip that is listed.</source>
        <translation>表示中のクリップをすべてオンにします。</translation>
    </message>
    <message>
        <source>Unticks every clip that is listed.</source>
        <translation>表示中のクリップをすべてオフにします。</translation>
    </message>
</context>
<context>
    <name>sinew::LivePhysics</name>
    <message>
        <source>Physics is left out of the view until the next edit.</source>
        <translation>次の編集まで、ビューに物理は表示されません。</translation>
    </message>
</context>
<context>
    <name>sinew::MainWindow</name>
    <message>
        <source>Search…</source>
        <translation>検索…</translation>
    </message>
    <message>
        <source>Finds any action by its name.</source>
        <translation>アクションを名前で検索します。</translation>
    </message>
    <message>
        <source>Search (%1)</source>
        <translation>検索 (%1)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Messages (%L1)</source>
        <translation>メッセージ (%L1)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Start Screen</source>
        <translation>スタート画面</translation>
    </message>
    <message>
        <source>Shows the samples and the recent files.</source>
        <translation>サンプルと最近使ったファイルを表示します。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>キーボードショートカット…</translation>
    </message>
    <message>
        <source>Lists every action&apos;s keys, and changes them.</source>
        <translation>各アクションのショートカットを一覧表示し、変更します。</translation>
    </message>
    <message>
        <source>About Sinew</source>
        <translation>Sinewについて</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations were made by a language model.</source>
        <translation>MITライセンスのフリーソフトウェアです。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Puts the panels and the view&apos;s options back as they came.</source>
        <translation>パネルとビューのオプションを初期状態に戻します。</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>環境設定…</translation>
    </message>
    <message>
        <source>The language, the size of the interface and navigation.</source>
        <translation>言語、インターフェイスのサイズ、ナビゲーション。</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>実行中の処理はありません。</translation>
    </message>
    <message>
        <source>Cancel Running Job</source>
        <translation>実行中の処理をキャンセル</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>サイドパネル</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻せる操作はありません。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直せる操作はありません。</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>やり直す: %1</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Open the Menus</source>
        <translation>メニューを開く</translation>
    </message>
    <message>
        <source>Hide Panels</source>
        <translation>パネルを隠す</translation>
    </message>
    <message>
        <source>Gives the character the whole window.</source>
        <translation>ウィンドウ全体にキャラクターを表示します。</translation>
    </message>
</context>
<context>
    <name>sinew::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>スケルトン(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>シーン(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>アニメート(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>ウェイト(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>モーション(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>sinew::MergeDialog</name>
    <message>
        <source>Another character</source>
        <translation>別のキャラクター</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Clips and clothes for</source>
        <translation>クリップと衣装の追加先</translation>
    </message>
    <message>
        <source>It keeps its own skeleton, names and clips, and can be exported alone.</source>
        <translation>スケルトン、名前、クリップはそのまま残り、単独でエクスポートできます。</translation>
    </message>
    <message>
        <source>Its clips and meshes go onto the joints of the same names.</source>
        <translation>クリップとメッシュは同名のジョイントに割り当てられます。</translation>
    </message>
    <message>
        <source>The character that gets them</source>
        <translation>追加先のキャラクター</translation>
    </message>
    <message>
        <source>What is %1 to this project?</source>
        <translation>%1 をこのプロジェクトでどう扱いますか?</translation>
    </message>
</context>
<context>
    <name>sinew::Message</name>
    <message>
        <source>Engine to write for</source>
        <translation>出力先のエンジン</translation>
    </message>
    <message>
        <source>How far fitted curves may move the skin</source>
        <translation>カーブのフィットによるスキンのずれの上限</translation>
    </message>
    <message>
        <source>Write poses as linear keys at this rate</source>
        <translation>このレートでポーズをリニアキーとして書き出す</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>Another editor is saving %1. Try again in a moment.</source>
        <translation>別のエディターが%1を保存中です。しばらくしてからもう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 has just been changed by another program, so it was not saved.</source>
        <translation>%1は直前に別のプログラムによって変更されたため、保存されませんでした。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>“%1” is not a channel. Channels are spelled like offset.x, turn.y, scale.z and morph.0.</source>
        <translation>「%1」はチャンネルではありません。チャンネルはoffset.x、turn.y、scale.z、morph.0のように記述します。</translation>
    </message>
    <message>
        <source>The key at %1 s holds a number that is not finite.</source>
        <translation>%1秒のキーに有限でない数値が含まれています。</translation>
    </message>
    <message>
        <source>The key at %1 s is not later than the key before it.</source>
        <translation>%1秒のキーが、直前のキーより後になっていません。</translation>
    </message>
    <message>
        <source>Chin</source>
        <translation>あご</translation>
    </message>
    <message>
        <source>Back of skull</source>
        <translation>後頭部</translation>
    </message>
    <message>
        <source>Groin</source>
        <translation>股</translation>
    </message>
    <message>
        <source>Tip of tail</source>
        <translation>尻尾の先</translation>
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
        <translation>左手首</translation>
    </message>
    <message>
        <source>Right wrist</source>
        <translation>右手首</translation>
    </message>
    <message>
        <source>Left hip</source>
        <translation>左股関節</translation>
    </message>
    <message>
        <source>Right hip</source>
        <translation>右股関節</translation>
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
        <translation>左足首</translation>
    </message>
    <message>
        <source>Left hock</source>
        <translation>左飛節</translation>
    </message>
    <message>
        <source>Right ankle</source>
        <translation>右足首</translation>
    </message>
    <message>
        <source>Right hock</source>
        <translation>右飛節</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The template takes %1 markers, but %2 were given.</source>
        <translation>テンプレートに必要なマーカーは%1個ですが、%2個指定されています。</translation>
    </message>
    <message>
        <source>left arm</source>
        <translation>左腕</translation>
    </message>
    <message>
        <source>right arm</source>
        <translation>右腕</translation>
    </message>
    <message>
        <source>left leg</source>
        <translation>左脚</translation>
    </message>
    <message>
        <source>right leg</source>
        <translation>右脚</translation>
    </message>
    <message>
        <source>The mesh encloses no space, so no skeleton can be fitted into it. Add joints by hand.</source>
        <translation>メッシュに内部空間がないため、スケルトンをフィットできません。手動でジョイントを追加してください。</translation>
    </message>
    <message>
        <source>left foreleg</source>
        <translation>左前脚</translation>
    </message>
    <message>
        <source>right foreleg</source>
        <translation>右前脚</translation>
    </message>
    <message>
        <source>left hind leg</source>
        <translation>左後脚</translation>
    </message>
    <message>
        <source>right hind leg</source>
        <translation>右後脚</translation>
    </message>
    <message>
        <source>The template&apos;s skeleton has no bones with any length.</source>
        <translation>テンプレートのスケルトンに、長さのあるボーンがありません。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>The project has nothing that matches these, so their motion was left out: %1.</source>
        <translation>次の項目はプロジェクト内に一致するものがないため、モーションを除外しました: %1。</translation>
    </message>
    <message>
        <source>The file has no clips.</source>
        <translation>ファイルにクリップがありません。</translation>
    </message>
    <message>
        <source>None of the file&apos;s joints has the name of a joint in the project.</source>
        <translation>ファイル内に、プロジェクトのジョイントと名前が一致するジョイントがありません。</translation>
    </message>
    <message>
        <source>The project already has “%1”, so that mesh was not added again.</source>
        <translation>プロジェクトにはすでに「%1」があるため、このメッシュは追加しませんでした。</translation>
    </message>
    <message>
        <source>“%1” would need shear there, so it has the nearest transform without.</source>
        <translation>「%1」にはその位置でシアーが必要になるため、シアーなしで最も近いトランスフォームにしました。</translation>
    </message>
    <message>
        <source>“%1” cannot be scaled to nothing in the rest pose.</source>
        <translation>レストポーズでは「%1」のスケールを0にできません。</translation>
    </message>
    <message>
        <source>“%1” cannot go under itself or one of its own descendants.</source>
        <translation>「%1」を自身やその子孫の下に置くことはできません。</translation>
    </message>
    <message>
        <source>“%1” cannot be placed, because its parent is scaled to nothing.</source>
        <translation>親のスケールが0のため、「%1」を配置できません。</translation>
    </message>
    <message>
        <source>The mesh “%1” has an index out of range.</source>
        <translation>メッシュ「%1」に範囲外のインデックスがあります。</translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged %2 values.</source>
        <translation>メッシュ「%1」の%2の値が破損しています。</translation>
    </message>
    <message>
        <source>The mesh “%1” has damaged positions or normals.</source>
        <translation>メッシュ「%1」の位置または法線が破損しています。</translation>
    </message>
    <message>
        <source>The parts of the mesh “%1” do not add up to it.</source>
        <translation>メッシュ「%1」のパーツの合計が全体と一致しません。</translation>
    </message>
    <message>
        <source>The morph target “%1” does not fit the mesh “%2”.</source>
        <translation>モーフターゲット「%1」はメッシュ「%2」に適合しません。</translation>
    </message>
    <message>
        <source>The skin of “%1” has a missing, repeated or damaged joint.</source>
        <translation>「%1」のスキンに、欠落、重複、または破損したジョイントがあります。</translation>
    </message>
    <message>
        <source>The skin of “%1” does not fit its mesh.</source>
        <translation>「%1」のスキンがメッシュに適合しません。</translation>
    </message>
    <message>
        <source>Vertex %1 of “%2” has damaged weights.</source>
        <translation>「%2」の頂点%1のウェイトが破損しています。</translation>
    </message>
    <message>
        <source>The clip “%1” has an impossible range or frame rate.</source>
        <translation>クリップ「%1」の範囲またはフレームレートが不正です。</translation>
    </message>
    <message>
        <source>The clip “%1” has a damaged track.</source>
        <translation>クリップ「%1」に破損したトラックがあります。</translation>
    </message>
    <message>
        <source>The node “%1” has no id of its own.</source>
        <translation>ノード「%1」に固有のIDがありません。</translation>
    </message>
    <message>
        <source>The node “%1” has a damaged transform.</source>
        <translation>ノード「%1」のトランスフォームが破損しています。</translation>
    </message>
    <message>
        <source>The node “%1” has impossible limits.</source>
        <translation>ノード「%1」の制限値が不正です。</translation>
    </message>
    <message>
        <source>The morph amounts of “%1” do not fit its mesh.</source>
        <translation>「%1」のモーフの適用量がメッシュに適合しません。</translation>
    </message>
    <message>
        <source>The clip “%1” has no id of its own.</source>
        <translation>クリップ「%1」に固有のIDがありません。</translation>
    </message>
    <message>
        <source>The unkeyed pose is damaged.</source>
        <translation>キー未設定のポーズが破損しています。</translation>
    </message>
    <message>
        <source>The motion at %1 s is too fast to fit within the tolerance. Raise the tolerance or bake the clip.</source>
        <translation>%1秒のモーションは速すぎるため、許容誤差内でフィットできません。許容誤差を上げるか、クリップをベイクしてください。</translation>
    </message>
    <message>
        <source>The importer “%1” cannot be started: %2. Install or build Sinew again.</source>
        <translation>インポーター「%1」を起動できません: %2。Sinewを再インストールするか、再ビルドしてください。</translation>
    </message>
    <message>
        <source>Reading it was stopped after %1 s. It is probably damaged.</source>
        <translation>%1秒経過したため読み込みを中止しました。ファイルが破損している可能性があります。</translation>
    </message>
    <message>
        <source>The importer crashed on it, so it is probably damaged. Export it again, as glTF if you can.</source>
        <translation>インポーターがクラッシュしました。ファイルが破損している可能性があります。できればglTF形式でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The clip “%1” animates “%2” in a way that cannot be kept; that was dropped.</source>
        <translation>クリップ「%1」の「%2」のアニメーションは保持できない形式のため、破棄しました。</translation>
    </message>
    <message>
        <source>The clip “%1” had %2 keys out of order or not finite; they were dropped.</source>
        <translation>クリップ「%1」に順序が不正または有限でないキーが%2個あったため、破棄しました。</translation>
    </message>
    <message>
        <source>It holds no mesh and no skeleton.</source>
        <translation>メッシュもスケルトンも含まれていません。</translation>
    </message>
    <message>
        <source>It is damaged, or is a form of the format that Assimp does not read: %1</source>
        <translation>ファイルが破損しているか、Assimpが読み込めない形式です: %1</translation>
    </message>
    <message>
        <source>Reading it needs more than the limit of %1 MiB of memory. It is probably damaged.</source>
        <translation>読み込みに必要なメモリが上限の%1 MiBを超えます。ファイルが破損している可能性があります。</translation>
    </message>
    <message>
        <source>The %1 texture “%2” of “%3” was left out, since glTF has no place for it.</source>
        <translation>「%3」の%1テクスチャ「%2」は、glTFに対応する項目がないため除外しました。</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, TGA, BMP, GIF or PSD image.</source>
        <translation>完全なPNG、JPEG、TGA、BMP、GIF、PSD画像ではありません。</translation>
    </message>
    <message>
        <source>The texture “%1” was left out. %2</source>
        <translation>テクスチャ「%1」を除外しました。%2</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; a new joint holds them in place.</source>
        <translation>「%2」の%1個の頂点にウェイトがなかったため、新しいジョイントでその場に固定しました。</translation>
    </message>
    <message>
        <source>Line %1 is cut short: “%2” needs %3 values and has %4.</source>
        <translation>%1行目が途中で切れています。「%2」には値が%3個必要ですが、%4個しかありません。</translation>
    </message>
    <message>
        <source>%1 cameras and %2 lights were dropped; their nodes remain.</source>
        <translation>カメラ%1個とライト%2個を破棄しました。ノードは残っています。</translation>
    </message>
    <message>
        <source>The node “%1” is sheared; the shear was dropped.</source>
        <translation>ノード「%1」のシアーを破棄しました。</translation>
    </message>
    <message>
        <source>The file has weights for a bone “%1” that it lacks; one was added.</source>
        <translation>ファイルに存在しないボーン「%1」のウェイトがあるため、ボーンを追加しました。</translation>
    </message>
    <message>
        <source>The model cannot face along its up axis. Choose another facing.</source>
        <translation>モデルの正面を上方向と同じ軸にはできません。別の正面を選択してください。</translation>
    </message>
    <message>
        <source>It is not a BVH file: it does not begin with HIERARCHY.</source>
        <translation>BVHファイルではありません。先頭がHIERARCHYではありません。</translation>
    </message>
    <message>
        <source>The file holds a skeleton and no motion.</source>
        <translation>ファイルにはスケルトンのみがあり、モーションはありません。</translation>
    </message>
    <message>
        <source>JOINT, End Site or a closing brace</source>
        <translation>JOINT、End Site、または閉じ波かっこ</translation>
    </message>
    <message>
        <source>a channel such as Xrotation</source>
        <translation>Xrotationなどのチャンネル</translation>
    </message>
    <message>
        <source>Line %1 promises %2 channels and names %3.</source>
        <translation>%1行目ではチャンネル数が%2と宣言されていますが、記載は%3個です。</translation>
    </message>
    <message>
        <source>Line %1 gives a frame time of %2 s, which cannot be played.</source>
        <translation>%1行目のフレーム時間 (%2秒) では再生できません。</translation>
    </message>
    <message>
        <source>The header promises %1 frames and the file holds %2. All %2 were read.</source>
        <translation>ヘッダーでは%1フレームと宣言されていますが、ファイルには%2フレームあります。%2フレームすべてを読み込みました。</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>ファイルの終端</translation>
    </message>
    <message>
        <source>The frame on line %1 has %2 values, but the skeleton has %3 channels.</source>
        <translation>%1行目のフレームには値が%2個ありますが、スケルトンのチャンネルは%3個です。</translation>
    </message>
    <message>
        <source>The last frame, on line %1, is cut short and was dropped.</source>
        <translation>%1行目の最終フレームは途中で切れているため、破棄しました。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, but earlier numbers have “%3” as their decimal mark. Use one mark throughout.</source>
        <translation>%1行目に「%2」がありますが、それ以前の数値では小数点に「%3」が使われています。小数点の記号を統一してください。</translation>
    </message>
    <message>
        <source>It is cut short at line %1, where %2 should follow.</source>
        <translation>%1行目で途切れています。この後に%2が必要です。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where %3 should be.</source>
        <translation>%1行目の%3があるべき位置に「%2」があります。</translation>
    </message>
    <message>
        <source>BVH holds a skeleton, and there are no joints. Add some first.</source>
        <translation>BVHはスケルトンを保存する形式ですが、ジョイントがありません。先に追加してください。</translation>
    </message>
    <message>
        <source>It holds a number that is too large for BVH.</source>
        <translation>BVHで扱うには大きすぎる数値が含まれています。</translation>
    </message>
    <message>
        <source>BVH holds only a skeleton and its motion; the meshes were left out.</source>
        <translation>BVHにはスケルトンとモーションしか保存できないため、メッシュを除外しました。</translation>
    </message>
    <message>
        <source>BVH holds one clip; “%1” was written and %2 more were left out.</source>
        <translation>BVHに保存できるクリップは1つです。「%1」を書き出し、残りの%2個を除外しました。</translation>
    </message>
    <message>
        <source>Its previous version cannot be kept as “%1”. %2</source>
        <translation>前のバージョンを「%1」として残せません。%2</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>ファイルまたはフォルダーが存在しません。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space or choose another disk.</source>
        <translation>ディスクがいっぱいです。空き容量を増やすか、別のディスクを選択してください。</translation>
    </message>
    <message>
        <source>The disk takes no file this large. Choose another disk.</source>
        <translation>このディスクにはこの大きさのファイルを保存できません。別のディスクを選択してください。</translation>
    </message>
    <message>
        <source>The disk is read-only. Choose another disk.</source>
        <translation>ディスクが読み取り専用です。別のディスクを選択してください。</translation>
    </message>
    <message>
        <source>Permission is denied: the file or its folder is protected or read-only.</source>
        <translation>アクセスが拒否されました。ファイルまたはフォルダーが保護されているか、読み取り専用です。</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>システムからの報告: %1。</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>ファイルではなく、フォルダーまたはデバイスです。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>サイズが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>The unit must be more than 0 metres.</source>
        <translation>単位は0メートルより大きくしてください。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>It holds damaged data: %1.</source>
        <translation>破損したデータが含まれています: %1。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容が空です。</translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew writes: %1.</source>
        <translation>Sinewが書き出せる拡張子 (%1) ではありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>「%1」を開けません。</translation>
    </message>
    <message>
        <source>“%1” cannot be written.</source>
        <translation>「%1」に書き込めません。</translation>
    </message>
    <message>
        <source>accessors[%1] has the wrong type for its use.</source>
        <translation>accessors[%1]の型が用途に合っていません。</translation>
    </message>
    <message>
        <source>accessors[%1] reaches beyond its data.</source>
        <translation>accessors[%1]がデータの範囲を超えています。</translation>
    </message>
    <message>
        <source>Its Draco-compressed data is damaged.</source>
        <translation>Draco圧縮データが破損しています。</translation>
    </message>
    <message>
        <source>Its Draco data is not of version 2.2, as glTF requires.</source>
        <translation>Dracoデータが、glTFで必要なバージョン2.2ではありません。</translation>
    </message>
    <message>
        <source>Its meshopt-compressed data is damaged.</source>
        <translation>meshopt圧縮データが破損しています。</translation>
    </message>
    <message>
        <source>It is cut short. Copy or download it again.</source>
        <translation>ファイルが途中で切れています。コピーまたはダウンロードし直してください。</translation>
    </message>
    <message>
        <source>It is not a glTF file.</source>
        <translation>glTFファイルではありません。</translation>
    </message>
    <message>
        <source>It states no glTF version, so it is glTF 1 or not glTF at all.</source>
        <translation>glTFのバージョン指定がありません。glTF 1であるか、glTFではないファイルです。</translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that a GLB file can hold.</source>
        <translation>GLBファイルの上限である4 GiBを超えてしまいます。</translation>
    </message>
    <message>
        <source>Its embedded data is not valid base64.</source>
        <translation>埋め込みデータが有効なbase64ではありません。</translation>
    </message>
    <message>
        <source>It holds a number that is too large for glTF.</source>
        <translation>glTFで扱うには大きすぎる数値が含まれています。</translation>
    </message>
    <message>
        <source>The mesh “%1” has weights but no skin; the weights were dropped.</source>
        <translation>メッシュ「%1」にはウェイトがありますがスキンがないため、ウェイトを破棄しました。</translation>
    </message>
    <message>
        <source>The skin “%1” has fewer inverse bind matrices than joints.</source>
        <translation>スキン「%1」の逆バインド行列の数がジョイント数より少なくなっています。</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” had no weights; they now follow the skin&apos;s first joint.</source>
        <translation>「%2」の%1個の頂点にウェイトがなかったため、スキンの最初のジョイントに追従させました。</translation>
    </message>
    <message>
        <source>The mesh “%1” was dropped, since nothing shows it.</source>
        <translation>メッシュ「%1」はどこにも使われていないため、破棄しました。</translation>
    </message>
    <message>
        <source>The clip “%1” has a repeated or unusable “%2” channel for “%3”; it was dropped.</source>
        <translation>クリップ「%1」の「%3」に対する「%2」チャンネルは、重複しているか使用できないため破棄しました。</translation>
    </message>
    <message>
        <source>The clip “%1” has keys at one time; they were set a moment apart.</source>
        <translation>クリップ「%1」に同じ時間のキーがあったため、わずかにずらしました。</translation>
    </message>
    <message>
        <source>The clip “%1” has key times and values that differ in number.</source>
        <translation>クリップ「%1」で、キーの時間と値の個数が一致しません。</translation>
    </message>
    <message>
        <source>The clip “%1” has a key that is not a finite number.</source>
        <translation>クリップ「%1」に、有限の数値でないキーがあります。</translation>
    </message>
    <message>
        <source>The clip “%1” has key times that run backwards.</source>
        <translation>クリップ「%1」で、キーの時間が逆行しています。</translation>
    </message>
    <message>
        <source>The clip “%1” has the unknown interpolation “%2”.</source>
        <translation>クリップ「%1」に不明な補間「%2」があります。</translation>
    </message>
    <message>
        <source>The material “%1” has a damaged base colour.</source>
        <translation>マテリアル「%1」のベースカラーが破損しています。</translation>
    </message>
    <message>
        <source>The material “%1” has a damaged “%2”, which was dropped.</source>
        <translation>マテリアル「%1」の「%2」は破損しているため、破棄しました。</translation>
    </message>
    <message>
        <source>materials[%1] is not an object.</source>
        <translation>materials[%1]がオブジェクトではありません。</translation>
    </message>
    <message>
        <source>The material “%1” was dropped, since nothing shows it.</source>
        <translation>マテリアル「%1」はどこにも使われていないため、破棄しました。</translation>
    </message>
    <message>
        <source>The %1 copy of a texture was dropped; its plain image is kept.</source>
        <translation>テクスチャの%1版を破棄しました。通常の画像は残っています。</translation>
    </message>
    <message>
        <source>It is not a whole PNG, JPEG, WebP or KTX2 image.</source>
        <translation>完全なPNG、JPEG、WebP、KTX2画像ではありません。</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2, which cannot be used and was dropped.</source>
        <translation>メッシュ「%1」の%2は使用できないため、破棄しました。</translation>
    </message>
    <message>
        <source>The mesh “%1” has a primitive of the unknown mode %2.</source>
        <translation>メッシュ「%1」に、不明なモード%2のプリミティブがあります。</translation>
    </message>
    <message>
        <source>The attributes of the mesh “%1” differ in length.</source>
        <translation>メッシュ「%1」の属性の長さが一致しません。</translation>
    </message>
    <message>
        <source>nodes[%1] has two parents.</source>
        <translation>nodes[%1]に親が2つあります。</translation>
    </message>
    <message>
        <source>Its nodes form a cycle, at or above nodes[%1].</source>
        <translation>nodes[%1]またはその上位で、ノードが循環しています。</translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read; %1 nodes outside it were dropped.</source>
        <translation>ファイルのメインシーンのみ読み込みました。シーン外の%1個のノードは破棄しました。</translation>
    </message>
    <message>
        <source>The instance attribute %1 was dropped.</source>
        <translation>インスタンス属性%1を破棄しました。</translation>
    </message>
    <message>
        <source>It refers to %1[%2], which does not exist.</source>
        <translation>存在しない%1[%2]を参照しています。</translation>
    </message>
    <message>
        <source>Its buffer “%1” cannot be read. %2</source>
        <translation>バッファー「%1」を読み込めません。%2</translation>
    </message>
    <message>
        <source>A buffer is cut short: it has %1 of its %2 bytes.</source>
        <translation>バッファーが途中で切れています。%2バイト中%1バイトしかありません。</translation>
    </message>
    <message>
        <source>bufferViews[%1] reaches beyond its buffer.</source>
        <translation>bufferViews[%1]がバッファーの範囲を超えています。</translation>
    </message>
    <message>
        <source>It breaks the rules of glTF: %1</source>
        <translation>glTFの仕様に違反しています: %1</translation>
    </message>
    <message>
        <source>“%1” in “%2” has a value that glTF does not allow there.</source>
        <translation>「%2」の「%1」に、glTFでは許可されていない値があります。</translation>
    </message>
    <message>
        <source>It needs the extension %1, which Sinew does not read. Export it without that.</source>
        <translation>Sinewが対応していない拡張機能%1が必要です。この拡張機能を使わずにエクスポートしてください。</translation>
    </message>
    <message>
        <source>The extension %1 was dropped.</source>
        <translation>拡張機能%1を破棄しました。</translation>
    </message>
    <message>
        <source>The clip “%1” was left out, since there is nothing for it to move.</source>
        <translation>クリップ「%1」は動かす対象がないため、除外しました。</translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since glTF cannot hold it.</source>
        <translation>テクスチャ「%1」はglTFに保存できないため、除外しました。</translation>
    </message>
    <message>
        <source>All or part of the mesh “%1” has nothing to draw and was left out.</source>
        <translation>メッシュ「%1」の全体または一部は、描画するものがないため除外しました。</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” were limited to the preset&apos;s %3 influences.</source>
        <translation>「%2」の%1個の頂点を、プリセットのインフルエンス数%3に制限しました。</translation>
    </message>
    <message>
        <source>glTF has no attribute like %1 of “%2”; it was written as _%1.</source>
        <translation>「%2」の%1に相当する属性がglTFにないため、_%1として書き出しました。</translation>
    </message>
    <message>
        <source>Its JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSONの入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>Its JSON is damaged or cut short: %1.</source>
        <translation>JSONが破損しているか、途中で切れています: %1。</translation>
    </message>
    <message>
        <source>Data carried over from glTF is not a JSON object.</source>
        <translation>glTFから引き継いだデータがJSONオブジェクトではありません。</translation>
    </message>
    <message>
        <source>The mesh “%1” has a position that is not a finite number.</source>
        <translation>メッシュ「%1」に、有限の数値でない位置があります。</translation>
    </message>
    <message>
        <source>The mesh “%1” held %2 numbers that are not finite; they were replaced.</source>
        <translation>メッシュ「%1」に有限でない数値が%2個あったため、置き換えました。</translation>
    </message>
    <message>
        <source>The clip “%1” cannot be sampled at %2 frames a second. Choose another rate.</source>
        <translation>クリップ「%1」は%2 fpsでサンプリングできません。別のレートを選択してください。</translation>
    </message>
    <message>
        <source>The tolerance must be more than 0 metres.</source>
        <translation>許容誤差は0メートルより大きくしてください。</translation>
    </message>
    <message>
        <source>Two clips are named “%1”. The later one is now “%2”.</source>
        <translation>「%1」という名前のクリップが2つあるため、後のものを「%2」に変更しました。</translation>
    </message>
    <message>
        <source>It is cut short, or its list of parts is damaged.</source>
        <translation>ファイルが途中で切れているか、パートの一覧が破損しています。</translation>
    </message>
    <message>
        <source>It is not a Sinew project.</source>
        <translation>Sinewプロジェクトではありません。</translation>
    </message>
    <message>
        <source>Its part “%1” is missing.</source>
        <translation>パート「%1」がありません。</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged.</source>
        <translation>パート「%1」が破損しています。</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged at %2.</source>
        <translation>パート「%1」の%2が破損しています。</translation>
    </message>
    <message>
        <source>Its part “%1” is damaged. %2</source>
        <translation>パート「%1」が破損しています。%2</translation>
    </message>
    <message>
        <source>It was saved by %1 in project format %2, and Sinew %3 reads formats up to %4. Update Sinew to open it.</source>
        <translation>%1によりプロジェクト形式%2で保存されていますが、Sinew %3が読み込めるのは形式%4までです。開くにはSinewを更新してください。</translation>
    </message>
    <message>
        <source>The key at %1 s is of an unknown kind.</source>
        <translation>%1秒のキーの種類が不明です。</translation>
    </message>
    <message>
        <source>The project holds a number that is not finite.</source>
        <translation>プロジェクトに有限でない数値が含まれています。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 vertices.</source>
        <translation>頂点数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 nodes.</source>
        <translation>ノード数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 keys.</source>
        <translation>キー数が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB.</source>
        <translation>展開後のサイズが上限の%1 MiBを超えます。</translation>
    </message>
    <message>
        <source>Its nodes are nested deeper than the limit of %1 levels.</source>
        <translation>ノードの入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>It does not look like this model&apos;s data. Put it beside the model as a .bin file.</source>
        <translation>このモデルのデータではないようです。.binファイルとしてモデルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>A curve needs at least two different points.</source>
        <translation>曲線には異なる点が2つ以上必要です。</translation>
    </message>
    <message>
        <source>Rig Automatically</source>
        <translation>自動でリグを作成</translation>
    </message>
    <message>
        <source>Fits a skeleton into the character and binds it, in place of any skeleton that it had.</source>
        <translation>キャラクターにスケルトンをフィットしてバインドします。既存のスケルトンは置き換えられます。</translation>
    </message>
    <message>
        <source>Biped</source>
        <translation>二足</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>四足</translation>
    </message>
    <message>
        <source>Finger joints; unset means where the mesh has fingers</source>
        <translation>指のジョイント (未設定ならメッシュに指がある場合のみ)</translation>
    </message>
    <message>
        <source>File whose skeleton to fit instead</source>
        <translation>代わりにフィットするスケルトンのファイル</translation>
    </message>
    <message>
        <source>Markers; none means where they are found</source>
        <translation>マーカー (未指定なら自動検出)</translation>
    </message>
    <message>
        <source>Bind the meshes</source>
        <translation>メッシュをバインド</translation>
    </message>
    <message>
        <source>Meshes; none means all</source>
        <translation>メッシュ (未指定ならすべて)</translation>
    </message>
    <message>
        <source>There is no mesh to rig. Import a character first.</source>
        <translation>リグを作成するメッシュがありません。先にキャラクターをインポートしてください。</translation>
    </message>
    <message>
        <source>The skeleton in “%1” lacks the template&apos;s limbs, so it was only stretched to the mesh. Check its joints.</source>
        <translation>「%1」のスケルトンにはテンプレートの手足がないため、メッシュに合わせた伸縮のみ行いました。ジョイントを確認してください。</translation>
    </message>
    <message>
        <source>%1 Markers to start from: %2</source>
        <translation>%1調整の出発点となるマーカー: %2</translation>
    </message>
    <message>
        <source>“%1” has no mesh.</source>
        <translation>「%1」にはメッシュがありません。</translation>
    </message>
    <message>
        <source>There is no mesh to bind. Meshes that hang from a joint are bound only when they are named.</source>
        <translation>バインドするメッシュがありません。ジョイントの下にあるメッシュは、明示的に指定した場合のみバインドされます。</translation>
    </message>
    <message>
        <source>There are no joints to bind to. Add a skeleton first.</source>
        <translation>バインド先のジョイントがありません。先にスケルトンを追加してください。</translation>
    </message>
    <message>
        <source>A mesh can follow at most %1 joints.</source>
        <translation>1つのメッシュが追従できるジョイントは最大%1個です。</translation>
    </message>
    <message>
        <source>“%1” has pieces far from the body (%2). Each follows the nearest part of it.</source>
        <translation>「%1」には体から離れたパーツがあります (%2個)。それぞれ体の最も近い部位に追従します。</translation>
    </message>
    <message>
        <source>The mesh is too large to bind. Check the scales above it.</source>
        <translation>メッシュが大きすぎてバインドできません。上位ノードのスケールを確認してください。</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>バインド</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Inverse distance</source>
        <translation>逆距離</translation>
    </message>
    <message>
        <source>Nearest bone</source>
        <translation>最寄りのボーン</translation>
    </message>
    <message>
        <source>Influences</source>
        <translation>インフルエンス</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Distance to</source>
        <translation>距離の基準</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Meshes; none means all but props on joints</source>
        <translation>メッシュ (未指定ならジョイント上のプロップ以外すべて)</translation>
    </message>
    <message>
        <source>Joints; none means all</source>
        <translation>ジョイント (未指定ならすべて)</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>クリップを追加</translation>
    </message>
    <message>
        <source>Adds an empty clip after the others.</source>
        <translation>空のクリップを末尾に追加します。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Change Clip</source>
        <translation>クリップを変更</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>The name “%1” is taken, so “%2” was used.</source>
        <translation>「%1」という名前は使用済みのため、「%2」にしました。</translation>
    </message>
    <message>
        <source>A clip cannot end before it starts.</source>
        <translation>クリップの終了を開始より前にすることはできません。</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translation>クリップを削除</translation>
    </message>
    <message>
        <source>Deletes a clip with all its keys.</source>
        <translation>クリップをすべてのキーとともに削除します。</translation>
    </message>
    <message>
        <source>%1, in metres</source>
        <translation>%1 (メートル)</translation>
    </message>
    <message>
        <source>%1, in degrees</source>
        <translation>%1 (度)</translation>
    </message>
    <message>
        <source>%1, in seconds</source>
        <translation>%1 (秒)</translation>
    </message>
    <message>
        <source>%1, in frames a second</source>
        <translation>%1 (fps)</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4.</source>
        <translation>「%1」は%2～%3の範囲で指定してください。%4は使用できません。</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text.</source>
        <translation>「%1」はUTF-8のテキストではありません。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>trueまたはfalse</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>list of [x, y, z]</source>
        <translation>[x, y, z]のリスト</translation>
    </message>
    <message>
        <source>node name or id</source>
        <translation>ノードの名前またはID</translation>
    </message>
    <message>
        <source>list of node names or ids</source>
        <translation>ノードの名前またはIDのリスト</translation>
    </message>
    <message>
        <source>clip name or id</source>
        <translation>クリップの名前またはID</translation>
    </message>
    <message>
        <source>channel, such as turn.x</source>
        <translation>チャンネル (turn.xなど)</translation>
    </message>
    <message>
        <source>list of {node, time, channel}</source>
        <translation>{node, time, channel}のリスト</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1のいずれか</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. It takes: %3.</source>
        <translation>「%1」に%2は指定できません。指定できる値: %3。</translation>
    </message>
    <message>
        <source>Size of one unit, for formats that state none</source>
        <translation>1単位の大きさ (単位の指定がない形式用)</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Handedness</source>
        <translation>座標系</translation>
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
        <translation>インポート</translation>
    </message>
    <message>
        <source>Adds a file to the project. If its joints have the names of ours, its clips or meshes join our skeleton.</source>
        <translation>ファイルをプロジェクトに追加します。ジョイント名が一致する場合、クリップやメッシュは既存のスケルトンに追加されます。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>取り込む内容</translation>
    </message>
    <message>
        <source>Whatever fits</source>
        <translation>適合するものすべて</translation>
    </message>
    <message>
        <source>Everything, as a separate object</source>
        <translation>すべて (別オブジェクトとして)</translation>
    </message>
    <message>
        <source>Only the clips</source>
        <translation>クリップのみ</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>ファイルが指定されていません。</translation>
    </message>
    <message>
        <source>Orient Joints</source>
        <translation>ジョイントの方向付け</translation>
    </message>
    <message>
        <source>Points each joint&apos;s Y axis at its child and sets its roll. Skins and clips look as they did.</source>
        <translation>各ジョイントのY軸を子に向け、ロールを設定します。スキンとクリップの見た目は変わりません。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Bend about X</source>
        <translation>X軸回りに曲げる</translation>
    </message>
    <message>
        <source>Z towards world +X</source>
        <translation>Zをワールド+Xへ</translation>
    </message>
    <message>
        <source>Z towards world −X</source>
        <translation>Zをワールド−Xへ</translation>
    </message>
    <message>
        <source>Z towards world +Y</source>
        <translation>Zをワールド+Yへ</translation>
    </message>
    <message>
        <source>Z towards world −Y</source>
        <translation>Zをワールド−Yへ</translation>
    </message>
    <message>
        <source>Z towards world +Z</source>
        <translation>Zをワールド+Zへ</translation>
    </message>
    <message>
        <source>Z towards world −Z</source>
        <translation>Zをワールド−Zへ</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Extra roll</source>
        <translation>追加ロール</translation>
    </message>
    <message>
        <source>Change Joint</source>
        <translation>ジョイントを変更</translation>
    </message>
    <message>
        <source>Sets the rotation order, keeping the motion, and whether joints take skin weight. Weight that is given up goes to the parent.</source>
        <translation>モーションを保ったまま回転順序を設定し、スキンウェイトを持つかどうかを設定します。手放したウェイトは親に移ります。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Rotation order</source>
        <translation>回転順序</translation>
    </message>
    <message>
        <source>Takes skin weight</source>
        <translation>スキンウェイトを持つ</translation>
    </message>
    <message>
        <source>Set Limits</source>
        <translation>制限を設定</translation>
    </message>
    <message>
        <source>Sets how far joints can be turned from rest by hand, about X, Y and Z.</source>
        <translation>手動でレストポーズから回転できる範囲を、X、Y、Zの軸ごとに設定します。</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>制限あり</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>A lower limit is above its upper limit.</source>
        <translation>下限が上限を超えています。</translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation>ジョイントを追加</translation>
    </message>
    <message>
        <source>Adds a joint at a place in the world.</source>
        <translation>ワールド内の指定位置にジョイントを追加します。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>押し出し</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>ジョイントを挿入</translation>
    </message>
    <message>
        <source>Adds a joint between a joint and its parent.</source>
        <translation>ジョイントとその親の間にジョイントを追加します。</translation>
    </message>
    <message>
        <source>The joint that it goes before</source>
        <translation>挿入位置の直後のジョイント</translation>
    </message>
    <message>
        <source>Position; none is halfway</source>
        <translation>位置 (未指定なら中間)</translation>
    </message>
    <message>
        <source>“%1” has no parent, so there is no bone to insert into.</source>
        <translation>「%1」には親がないため、挿入先のボーンがありません。</translation>
    </message>
    <message>
        <source>Split Bones</source>
        <translation>ボーンを分割</translation>
    </message>
    <message>
        <source>Divides the bone from each joint to its main child into equal pieces.</source>
        <translation>各ジョイントから主な子までのボーンを等分します。</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>“%1” has no child joint, so there is no bone to split.</source>
        <translation>「%1」には子ジョイントがないため、分割するボーンがありません。</translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation>ルートにする</translation>
    </message>
    <message>
        <source>Makes a joint the root of its skeleton. Everything keeps its place and motion.</source>
        <translation>ジョイントをスケルトンのルートにします。位置とモーションはすべて保たれます。</translation>
    </message>
    <message>
        <source>The rotation of “%1” is now Euler curves, within %2° of its quaternion keys.</source>
        <translation>「%1」の回転をオイラーカーブに変換しました。クォータニオンキーとの差は%2°以内です。</translation>
    </message>
    <message>
        <source>“%1” has no such key at %2 s.</source>
        <translation>「%1」の%2秒に該当するキーはありません。</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation>キーの値を設定</translation>
    </message>
    <message>
        <source>Adds or changes one key of one channel. Turns are in degrees.</source>
        <translation>1つのチャンネルのキーを1つ追加または変更します。回転の単位は度です。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>“%1” has no morph target %2.</source>
        <translation>「%1」にモーフターゲット%2はありません。</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Moves keys in time and value. A key that lands on another replaces it.</source>
        <translation>キーを時間方向と値方向に移動します。移動先にあるキーは置き換えられます。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Later by</source>
        <translation>時間の移動量</translation>
    </message>
    <message>
        <source>Higher by</source>
        <translation>値の移動量</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Deletes keys from a clip.</source>
        <translation>クリップからキーを削除します。</translation>
    </message>
    <message>
        <source>Set Tangents</source>
        <translation>接線を設定</translation>
    </message>
    <message>
        <source>Shapes the curve at keys. Slopes are per second, and in degrees for turns.</source>
        <translation>キー位置でのカーブの形を設定します。傾きは1秒あたりの値で、回転の単位は度です。</translation>
    </message>
    <message>
        <source>Tangents</source>
        <translation>接線</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Catmull-Rom</source>
        <translation>Catmull-Rom</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>分離</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Slope into the key</source>
        <translation>キーに入る傾き</translation>
    </message>
    <message>
        <source>Slope out of the key</source>
        <translation>キーから出る傾き</translation>
    </message>
    <message>
        <source>Slopes can be given only for aligned or broken tangents.</source>
        <translation>傾きを指定できるのは、整列接線と分離接線のみです。</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>変更対象</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>レストポーズ</translation>
    </message>
    <message>
        <source>Unkeyed pose</source>
        <translation>キー未設定のポーズ</translation>
    </message>
    <message>
        <source>That would flatten “%1” to nothing.</source>
        <translation>この操作では「%1」が完全につぶれてしまいます。</translation>
    </message>
    <message>
        <source>That would make “%1” too large.</source>
        <translation>この操作では「%1」が大きくなりすぎます。</translation>
    </message>
    <message>
        <source>Transform Mesh</source>
        <translation>メッシュを変形</translation>
    </message>
    <message>
        <source>Shears, scales, turns and moves a mesh&apos;s vertices, about its origin along the world&apos;s axes. A negative scale mirrors.</source>
        <translation>メッシュの原点を基準に、ワールド軸に沿って頂点をシアー、スケール、回転、移動します。負のスケールではミラーされます。</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移動量</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Shear XY, XZ, YZ</source>
        <translation>シアー XY、XZ、YZ</translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation>トランスフォームを適用</translation>
    </message>
    <message>
        <source>Writes a mesh&apos;s rotation and scale into its vertices and clears them from its node. It looks the same.</source>
        <translation>メッシュの回転とスケールを頂点に反映し、ノード側の値をリセットします。見た目は変わりません。</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>バインド解除</translation>
    </message>
    <message>
        <source>Removes meshes&apos; weights, leaving them where they are. Given a joint, they become rigid props on it.</source>
        <translation>メッシュのウェイトを、位置を保ったまま削除します。ジョイントを指定すると、そのジョイントに固定されたプロップになります。</translation>
    </message>
    <message>
        <source>Joint to attach them to</source>
        <translation>固定先のジョイント</translation>
    </message>
    <message>
        <source>Set Symmetry</source>
        <translation>対称を設定</translation>
    </message>
    <message>
        <source>Sets the plane between left and right, and whether edits to the skeleton are repeated across it.</source>
        <translation>左右を分ける平面と、スケルトンの編集を反対側にも反映するかどうかを設定します。</translation>
    </message>
    <message>
        <source>Repeat edits on the other side</source>
        <translation>編集を反対側にも反映</translation>
    </message>
    <message>
        <source>Axis from right to left</source>
        <translation>右から左へ向かう軸</translation>
    </message>
    <message>
        <source>Place of the plane</source>
        <translation>平面の位置</translation>
    </message>
    <message>
        <source>Mirror to Other Side</source>
        <translation>反対側にミラー</translation>
    </message>
    <message>
        <source>Mirrors joints and all under them across the symmetry plane, adding twins or moving those that exist.</source>
        <translation>ジョイントとその下位すべてを対称面でミラーします。対のジョイントを追加し、すでにある場合は移動します。</translation>
    </message>
    <message>
        <source>These joints lie on the symmetry plane, so they have no other side.</source>
        <translation>これらのジョイントは対称面上にあるため、反対側がありません。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名前を空にすることはできません。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Gives a node another name, with a number after it if that is taken.</source>
        <translation>ノードの名前を変更します。使用済みの名前には末尾に番号が付きます。</translation>
    </message>
    <message>
        <source>Batch Rename</source>
        <translation>名前を一括変更</translation>
    </message>
    <message>
        <source>Renames several nodes. In the pattern, * is the old name and ## counts from 01 down the tree.</source>
        <translation>複数のノードの名前を変更します。パターン内の * は元の名前、## はツリー順に01から始まる連番です。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Reparent</source>
        <translation>親を変更</translation>
    </message>
    <message>
        <source>Puts nodes under another parent, leaving them where they are in the world.</source>
        <translation>ワールドでの位置を保ったまま、ノードを別の親の下に移します。</translation>
    </message>
    <message>
        <source>New parent; none makes roots</source>
        <translation>新しい親 (未指定ならルートにする)</translation>
    </message>
    <message>
        <source>Rekey bound or animated joints to move as they did</source>
        <translation>バインド済みやアニメーション付きのジョイントは、動きを保つようキーを再設定</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Deletes nodes. Their skin weights go to the parent, and children that stay keep their place and motion.</source>
        <translation>ノードを削除します。スキンウェイトは親に移り、残る子の位置とモーションは保たれます。</translation>
    </message>
    <message>
        <source>With children</source>
        <translation>子も含める</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Copies nodes and all under them, with their keys. A copied mesh is an instance that shares its data.</source>
        <translation>ノードとその下位すべてをキーごとコピーします。コピーしたメッシュは、データを共有するインスタンスになります。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>Adds a group, and puts any given nodes under it.</source>
        <translation>グループを追加し、指定したノードをその下に入れます。</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>ソケットを追加</translation>
    </message>
    <message>
        <source>Adds a named place on a joint for a game to attach things to.</source>
        <translation>ゲーム内で物を取り付けるための名前付きの位置を、ジョイントに追加します。</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>ウェイトペイント</translation>
    </message>
    <message>
        <source>Paints one joint&apos;s weights on the visible meshes, as they are posed.</source>
        <translation>表示中のメッシュに、現在のポーズのまま1つのジョイントのウェイトをペイントします。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Centres of the dabs</source>
        <translation>各打点の中心</translation>
    </message>
    <message>
        <source>“%1” is set to take no skin weight.</source>
        <translation>「%1」はスキンウェイトを持たない設定になっています。</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>キーを設定</translation>
    </message>
    <message>
        <source>Keys the unkeyed pose, and the given nodes as they stand.</source>
        <translation>キー未設定のポーズと、指定したノードの現在の状態にキーを設定します。</translation>
    </message>
    <message>
        <source>No node was given.</source>
        <translation>ノードが指定されていません。</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>ポーズをリセット</translation>
    </message>
    <message>
        <source>Puts nodes back to their rest pose, in the unkeyed pose or with keys.</source>
        <translation>キー未設定のポーズとして、またはキーを設定して、ノードをレストポーズに戻します。</translation>
    </message>
    <message>
        <source>Discard Unkeyed Pose</source>
        <translation>キー未設定のポーズを破棄</translation>
    </message>
    <message>
        <source>Drops every change of pose that has not been keyed.</source>
        <translation>キーを設定していないポーズの変更をすべて破棄します。</translation>
    </message>
    <message>
        <source>Set Morph</source>
        <translation>モーフを設定</translation>
    </message>
    <message>
        <source>Sets how much of a morph target a mesh shows: at rest, or with a key in a clip.</source>
        <translation>モーフターゲットの適用量を、レストの値またはクリップのキーとして設定します。</translation>
    </message>
    <message>
        <source>Morph target, counted from 0</source>
        <translation>モーフターゲットの番号 (0始まり)</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>適用量</translation>
    </message>
    <message>
        <source>It is nested far deeper than any recipe.</source>
        <translation>レシピとしては入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>有効なJSONではありません: %1</translation>
    </message>
    <message>
        <source>A step must be an object with an “op” that names its operation.</source>
        <translation>ステップは、操作名を示す「op」を持つオブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”. “sinew-cli ops %1” lists them.</source>
        <translation>「%1」にパラメーター「%2」はありません。「sinew-cli ops %1」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>ステップ%1: %2</translation>
    </message>
    <message>
        <source>A recipe must be an object with a list of “steps”.</source>
        <translation>レシピは、「steps」のリストを持つオブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>Cannot read the recipe %1. %2</source>
        <translation>レシピ%1を読み込めません。%2</translation>
    </message>
    <message>
        <source>There is no node named “%1”.</source>
        <translation>「%1」という名前のノードはありません。</translation>
    </message>
    <message>
        <source>Several nodes are named “%1”. Give the id instead.</source>
        <translation>「%1」という名前のノードが複数あります。IDで指定してください。</translation>
    </message>
    <message>
        <source>No clip was given.</source>
        <translation>クリップが指定されていません。</translation>
    </message>
    <message>
        <source>There is no clip named “%1”.</source>
        <translation>「%1」という名前のクリップはありません。</translation>
    </message>
    <message>
        <source>Several clips are named “%1”. Give the id instead.</source>
        <translation>「%1」という名前のクリップが複数あります。IDで指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a joint.</source>
        <translation>「%1」はジョイントではありません。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the scene tree first.</source>
        <translation>「%1」はロックされています。先にシーンツリーでロックを解除してください。</translation>
    </message>
    <message>
        <source>Add Shape</source>
        <translation>形状を追加</translation>
    </message>
    <message>
        <source>Adds a box, sphere, cylinder or plane.</source>
        <translation>ボックス、球、円柱、または平面を追加します。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Add Tube</source>
        <translation>チューブを追加</translation>
    </message>
    <message>
        <source>Sweeps a tube along a smooth curve through points, bound to a joint chain of its own.</source>
        <translation>点を通る滑らかな曲線に沿ってチューブを作成し、専用のジョイントチェーンにバインドします。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>先端</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>ボーン数</translation>
    </message>
    <message>
        <source>Parent of the chain</source>
        <translation>チェーンの親</translation>
    </message>
    <message>
        <source>Clips that moved the old skeleton (%1) have lost that motion. Those with no other were removed.</source>
        <translation>元のスケルトンを動かしていたクリップ (%1個) から、そのモーションが失われました。他にモーションのないクリップは削除しました。</translation>
    </message>
    <message>
        <source>The old skeleton (%1 joints) and its weights were replaced.</source>
        <translation>元のスケルトン (ジョイント%1個) とそのウェイトを置き換えました。</translation>
    </message>
    <message>
        <source>“%1” is now named “%2”, since a joint needs its name.</source>
        <translation>ジョイントが同じ名前を使うため、「%1」を「%2」に変更しました。</translation>
    </message>
    <message>
        <source>“%1” was posed at rest, and is back in the shape in which it was modelled.</source>
        <translation>「%1」はレストの状態でポーズが付いていたため、モデリング時の形状に戻しました。</translation>
    </message>
    <message>
        <source>Gives the whole scene a height, turns it to face +Z and stands it on the floor, with its skeleton and clips.</source>
        <translation>スケルトンとクリップを含むシーン全体を指定の高さにし、+Z方向に向けて床の上に立たせます。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>It now faces</source>
        <translation>現在の正面</translation>
    </message>
    <message>
        <source>Centre on the origin</source>
        <translation>原点を中心にする</translation>
    </message>
    <message>
        <source>There is nothing with a height to stand on the floor.</source>
        <translation>床に立たせられる、高さのあるものがありません。</translation>
    </message>
    <message>
        <source>There is no operation named “%1”. “sinew-cli ops” lists them.</source>
        <translation>「%1」という名前の操作はありません。「sinew-cli ops」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Moves, turns and scales nodes in the world, as the gizmos do.</source>
        <translation>ギズモと同様に、ワールド内でノードを移動、回転、スケールします。</translation>
    </message>
    <message>
        <source>Axis to turn about</source>
        <translation>回転軸</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Scale along each node&apos;s own axes</source>
        <translation>各ノードのローカル軸に沿ったスケール</translation>
    </message>
    <message>
        <source>Pivot; none means each node itself</source>
        <translation>ピボット (未指定なら各ノード自身)</translation>
    </message>
    <message>
        <source>Children follow in the rest pose</source>
        <translation>レストポーズで子も追従</translation>
    </message>
    <message>
        <source>The axis has no direction.</source>
        <translation>軸に方向がありません。</translation>
    </message>
    <message>
        <source>Set Transform</source>
        <translation>トランスフォームを設定</translation>
    </message>
    <message>
        <source>Sets a node&apos;s rest transform in its parent&apos;s space, or its offset, turn and scale in a pose.</source>
        <translation>親空間でのノードのレストのトランスフォーム、またはポーズでのオフセット、回転、スケールを設定します。</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>表示/非表示</translation>
    </message>
    <message>
        <source>Hides or shows nodes and all under them in the editor. They are still exported.</source>
        <translation>ノードとその下位すべての、エディター上での表示/非表示を切り替えます。非表示でもエクスポートされます。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>単独表示</translation>
    </message>
    <message>
        <source>Hides every branch of the tree but these nodes&apos;. With no nodes, shows everything.</source>
        <translation>これらのノードの階層以外をすべて非表示にします。ノードを指定しない場合はすべて表示します。</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>ロック/ロック解除</translation>
    </message>
    <message>
        <source>Keeps nodes from being picked in the viewport, moved or deleted.</source>
        <translation>ノードをビューポートで選択したり、移動、削除したりできないようにします。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>The node “%1” leads to no root: a parent is missing, or the parents form a cycle.</source>
        <translation>ノード「%1」からルートをたどれません。親が欠落しているか、親子関係が循環しています。</translation>
    </message>
    <message>
        <source>There is no node with the id %1.</source>
        <translation>IDが%1のノードはありません。</translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing, so it cannot move a mesh.</source>
        <translation>「%1」はスケールが0のため、メッシュを動かせません。</translation>
    </message>
    <message>
        <source>There is no clip with the id %1.</source>
        <translation>IDが%1のクリップはありません。</translation>
    </message>
    <message>
        <source>BVH holds no scale. Joints keep their places, but their scaling was dropped.</source>
        <translation>BVHにはスケールを保存できません。ジョイントの位置は保たれますが、スケールは破棄しました。</translation>
    </message>
    <message>
        <source>The joint “%1” was written as “%2”.</source>
        <translation>ジョイント「%1」を「%2」として書き出しました。</translation>
    </message>
    <message>
        <source>It is glTF version %1, and only version 2 is read. Export it again as glTF 2.0.</source>
        <translation>glTFのバージョンが%1です。読み込めるのはバージョン2のみです。glTF 2.0でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>A “%1” in it is missing or is not a whole number.</source>
        <translation>「%1」が欠落しているか、整数ではありません。</translation>
    </message>
    <message>
        <source>It is a network address, and only local files are read.</source>
        <translation>ネットワークアドレスが指定されています。読み込めるのはローカルファイルのみです。</translation>
    </message>
    <message>
        <source>There is no such file. Put it beside the model.</source>
        <translation>ファイルが存在しません。モデルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>“%1” has no joints, so it cannot be a template.</source>
        <translation>「%1」にはジョイントがないため、テンプレートにできません。</translation>
    </message>
    <message>
        <source>No visible mesh is bound. Bind first.</source>
        <translation>表示中のメッシュにバインド済みのものがありません。先にバインドしてください。</translation>
    </message>
    <message>
        <source>Weights cannot be edited in a scene of more than %1 nodes.</source>
        <translation>ノードが%1個を超えるシーンでは、ウェイトを編集できません。</translation>
    </message>
    <message>
        <source>The weights of “%1” are locked.</source>
        <translation>「%1」のウェイトはロックされています。</translation>
    </message>
    <message>
        <source>The selected vertices of “%1” do not fit its mesh.</source>
        <translation>「%1」の選択頂点がメッシュに適合しません。</translation>
    </message>
    <message>
        <source>Joints to rebind, leaving the others&apos; shares; none means all</source>
        <translation>他の比率を保って再バインドするジョイント (未指定ならすべて)</translation>
    </message>
    <message>
        <source>list of numbers</source>
        <translation>数値のリスト</translation>
    </message>
    <message>
        <source>A seam opens when “%1” bends</source>
        <translation>「%1」を曲げると継ぎ目が開きます</translation>
    </message>
    <message>
        <source>Close the Seam</source>
        <translation>継ぎ目を閉じる</translation>
    </message>
    <message>
        <source>“%1” moves skin far from its bone</source>
        <translation>「%1」がボーンから離れたスキンを動かします</translation>
    </message>
    <message>
        <source>Remove Its Weight There</source>
        <translation>この箇所のウェイトを削除</translation>
    </message>
    <message>
        <source>The skin stretches when “%1” bends</source>
        <translation>「%1」を曲げるとスキンが伸びます</translation>
    </message>
    <message>
        <source>Smooth Around the Joint</source>
        <translation>ジョイント周辺をスムーズ</translation>
    </message>
    <message>
        <source>The skin collapses when “%1” bends</source>
        <translation>「%1」を曲げるとスキンがつぶれます</translation>
    </message>
    <message>
        <source>Weights locked</source>
        <translation>ウェイトをロック</translation>
    </message>
    <message>
        <source>Own radius for inverse distance; 0 is none</source>
        <translation>逆距離用の個別の半径 (0はなし)</translation>
    </message>
    <message>
        <source>The mesh “%1” hung from what was deleted, and went with it.</source>
        <translation>メッシュ「%1」は削除対象の下にあったため、一緒に削除されました。</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>シャープ</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>ソフト</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>ハード</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>作用範囲</translation>
    </message>
    <message>
        <source>Through the volume</source>
        <translation>立体の内部全体</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>表面に沿う</translation>
    </message>
    <message>
        <source>Paint the other side too</source>
        <translation>反対側もペイント</translation>
    </message>
    <message>
        <source>Pen pressure of each dab</source>
        <translation>各打点の筆圧</translation>
    </message>
    <message>
        <source>Further bones for the inverse-distance brush</source>
        <translation>逆距離ブラシで使う追加のボーン</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>可動域テスト</translation>
    </message>
    <message>
        <source>Adds a clip that bends every joint both ways about each axis, from the root outwards, to paint and check weights on.</source>
        <translation>ウェイトのペイントと確認用に、ルートから順にすべてのジョイントを各軸の両方向へ曲げるクリップを追加します。</translation>
    </message>
    <message>
        <source>There is no joint to bend. Build a skeleton first.</source>
        <translation>曲げるジョイントがありません。先にスケルトンを作成してください。</translation>
    </message>
    <message>
        <source>An outline needs three points that are not in a line.</source>
        <translation>輪郭には、一直線上にない3つの点が必要です。</translation>
    </message>
    <message>
        <source>A piece is chosen by a point on it.</source>
        <translation>パーツは、その上の1点で指定します。</translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation>頂点を選択</translation>
    </message>
    <message>
        <source>Chooses the vertices that binding and painting may change, on the near and far side alike. With none chosen, all may.</source>
        <translation>バインドとペイントで変更できる頂点を、手前側も奥側も含めて選択します。未選択の場合はすべての頂点が対象です。</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Inside an outline</source>
        <translation>輪郭の内側</translation>
    </message>
    <message>
        <source>A piece</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Those that a joint moves</source>
        <translation>ジョイントが動かす頂点</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>With those already selected</source>
        <translation>既存の選択の扱い</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The outline&apos;s corners, or a point on the piece</source>
        <translation>輪郭の角の点、またはパーツ上の1点</translation>
    </message>
    <message>
        <source>Where the outline is seen from; none is straight on</source>
        <translation>輪郭を見る視点 (未指定なら真正面)</translation>
    </message>
    <message>
        <source>Height and Facing</source>
        <translation>高さと向き</translation>
    </message>
    <message>
        <source>Several Edits</source>
        <translation>複数の編集</translation>
    </message>
    <message>
        <source>The mesh to take weights from has no triangles.</source>
        <translation>ウェイトの転送元のメッシュに三角形がありません。</translation>
    </message>
    <message>
        <source>“%1” is not a bound mesh.</source>
        <translation>「%1」はバインド済みのメッシュではありません。</translation>
    </message>
    <message>
        <source>The new “%1” has no morph target “%2”, so any keys on it are gone.</source>
        <translation>新しい「%1」にはモーフターゲット「%2」がないため、そのキーは失われました。</translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation>ウェイトを転送</translation>
    </message>
    <message>
        <source>From</source>
        <translation>元</translation>
    </message>
    <message>
        <source>To</source>
        <translation>先</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>メッシュを置換</translation>
    </message>
    <message>
        <source>Puts a file&apos;s meshes in place of bound ones, paired by name, and carries the weights over. The skeleton and clips stay.</source>
        <translation>バインド済みのメッシュをファイル内の同名のメッシュで置き換え、ウェイトを引き継ぎます。スケルトンとクリップは保たれます。</translation>
    </message>
    <message>
        <source>Meshes; none means all that are bound</source>
        <translation>メッシュ (未指定ならバインド済みのものすべて)</translation>
    </message>
    <message>
        <source>“%1” has no mesh to put in place of these.</source>
        <translation>「%1」には、これらと置き換えるメッシュがありません。</translation>
    </message>
    <message>
        <source>“%1” is scaled to nothing.</source>
        <translation>「%1」のスケールが0です。</translation>
    </message>
    <message>
        <source>The file has no mesh named “%1”, so the old one was kept. Delete it if it is no longer wanted.</source>
        <translation>ファイルに「%1」という名前のメッシュがないため、元のメッシュを残しました。不要な場合は削除してください。</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Gives one joint the same weight on every selected vertex, or on all.</source>
        <translation>選択した頂点またはすべての頂点で、1つのジョイントのウェイトを同じ値にします。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Set Weight</source>
        <translation>ウェイトを設定</translation>
    </message>
    <message>
        <source>Sets one joint&apos;s weight on one vertex, and on those that share its place.</source>
        <translation>1つの頂点と、同じ位置にある頂点に、1つのジョイントのウェイトを設定します。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Vertex, counted from 0</source>
        <translation>頂点の番号 (0始まり)</translation>
    </message>
    <message>
        <source>“%1” has no bound vertex %2.</source>
        <translation>「%1」にバインド済みの頂点%2はありません。</translation>
    </message>
    <message>
        <source>“%1” is hidden.</source>
        <translation>「%1」は非表示です。</translation>
    </message>
    <message>
        <source>Smooth Weights</source>
        <translation>ウェイトをスムーズ</translation>
    </message>
    <message>
        <source>Evens the weights of the selected vertices, or of all, with their neighbours&apos;.</source>
        <translation>選択した頂点またはすべての頂点のウェイトを、隣接する頂点となじませます。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>Prune Weights</source>
        <translation>微小ウェイトを削除</translation>
    </message>
    <message>
        <source>Removes small weights from the selected vertices, or from all.</source>
        <translation>選択した頂点またはすべての頂点から、小さいウェイトを削除します。</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Limit Influences</source>
        <translation>インフルエンスを制限</translation>
    </message>
    <message>
        <source>Keeps each vertex&apos;s heaviest joints. With no vertices selected, this becomes the meshes&apos; limit for painting too.</source>
        <translation>各頂点でウェイトの大きいジョイントだけを残します。頂点を選択していない場合は、ペイント時のメッシュの上限にもなります。</translation>
    </message>
    <message>
        <source>That would change the locked weights of “%1”.</source>
        <translation>この操作では、ロックされた「%1」のウェイトが変わってしまいます。</translation>
    </message>
    <message>
        <source>Mirror Weights</source>
        <translation>ウェイトをミラー</translation>
    </message>
    <message>
        <source>Copies weights across the symmetry plane to the twin joints. Vertices with nothing opposite are left selected.</source>
        <translation>対称面をはさんで、対のジョイントにウェイトをコピーします。反対側に対応する位置がない頂点は、選択状態になります。</translation>
    </message>
    <message>
        <source>The left side</source>
        <translation>左側</translation>
    </message>
    <message>
        <source>The right side</source>
        <translation>右側</translation>
    </message>
    <message>
        <source>Sides may differ by</source>
        <translation>左右差の許容値</translation>
    </message>
    <message>
        <source>Some vertices have nothing opposite them (%1). They were left as they were, and are now selected.</source>
        <translation>反対側に対応する位置がない頂点があります (%1個)。これらは変更せず、選択状態にしました。</translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation>ウェイトを移動</translation>
    </message>
    <message>
        <source>Hands one joint&apos;s weights to another, on the selected vertices or on all.</source>
        <translation>選択した頂点またはすべての頂点で、あるジョイントのウェイトを別のジョイントに移します。</translation>
    </message>
    <message>
        <source>It has version %1, and this Sinew reads only the number %2 there.</source>
        <translation>バージョンが%1ですが、このSinewが読み込めるのは数値の%2のみです。</translation>
    </message>
    <message>
        <source>An accessor has the unknown type “%1”.</source>
        <translation>アクセサーに不明な型「%1」があります。</translation>
    </message>
    <message>
        <source>A buffer view has a stride of %1 bytes, which glTF does not allow.</source>
        <translation>バッファービューのストライドが%1バイトですが、glTFでは許可されていません。</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>ルートモーション</translation>
    </message>
    <message>
        <source>Name a humanoid&apos;s joints as the engine does</source>
        <translation>人型のジョイント名をエンジンに合わせる</translation>
    </message>
    <message>
        <source>One file for each clip</source>
        <translation>クリップごとに1ファイル</translation>
    </message>
    <message>
        <source>Play the file back and report its worst error</source>
        <translation>ファイルを再生して最大誤差を報告</translation>
    </message>
    <message>
        <source>False writes the model alone</source>
        <translation>falseならモデルのみ書き出す</translation>
    </message>
    <message>
        <source>For OBJ, the moment of the clip to write</source>
        <translation>OBJの場合に書き出すクリップの時点</translation>
    </message>
    <message>
        <source>Engine to check for; else the project&apos;s own</source>
        <translation>チェック対象のエンジン (未指定ならプロジェクトの設定)</translation>
    </message>
    <message>
        <source>The folder to write every input into</source>
        <translation>すべての入力の書き出し先フォルダー</translation>
    </message>
    <message>
        <source>The extension of the files in a folder; else the preset&apos;s own</source>
        <translation>フォルダーに書き出すファイルの拡張子 (未指定ならプリセットの設定)</translation>
    </message>
    <message>
        <source>Files to convert at once; 0 is one for each processor</source>
        <translation>同時に変換するファイル数 (0はプロセッサごとに1つ)</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made: %2.</source>
        <translation>フォルダー「%1」を作成できません: %2。</translation>
    </message>
    <message>
        <source>%1 of %2 files were not converted.</source>
        <translation>%2個中%1個のファイルを変換できませんでした。</translation>
    </message>
    <message>
        <source>“%1” has no export to repeat. Name the file to write.</source>
        <translation>「%1」には繰り返せるエクスポートがありません。書き出すファイルを指定してください。</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修正: %1</translation>
    </message>
    <message>
        <source>Ready for %1.</source>
        <translation>%1向けの準備ができています。</translation>
    </message>
    <message>
        <source>The folder %1 holds no file that Sinew reads.</source>
        <translation>フォルダー%1には、Sinewが読み込めるファイルがありません。</translation>
    </message>
    <message>
        <source>The route, in JSON</source>
        <translation>経路 (JSON)</translation>
    </message>
    <message>
        <source>The files, or folders of files, to make the motion from</source>
        <translation>モーションの素材となるファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>The model to walk; else the takes&apos; own skeleton</source>
        <translation>歩かせるモデル (未指定ならテイクのスケルトン)</translation>
    </message>
    <message>
        <source>%1 has no clips, so it cannot be a take.</source>
        <translation>%1にはクリップがないため、テイクとして使えません。</translation>
    </message>
    <message>
        <source>Give the route with --path and the takes with --takes.</source>
        <translation>経路を --path で、テイクを --takes で指定してください。</translation>
    </message>
    <message>
        <source>These cells do not fit in the table from here. Add frames, or copy them with their names.</source>
        <translation>この位置からでは、セルが表に収まりません。フレームを追加するか、名前を含めてコピーしてください。</translation>
    </message>
    <message>
        <source>Wrote %1 frames, from “%2” on.</source>
        <translation>「%2」から順に%1フレームを書き出しました。</translation>
    </message>
    <message>
        <source>The clip to draw; else the first</source>
        <translation>描画するクリップ (未指定なら最初のクリップ)</translation>
    </message>
    <message>
        <source>A playblast needs one FILE to draw.</source>
        <translation>プレイブラストには、描画するFILEが1つ必要です。</translation>
    </message>
    <message>
        <source>There is no clip to draw.</source>
        <translation>描画するクリップがありません。</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>幅 (ピクセル)</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高さ (ピクセル)</translation>
    </message>
    <message>
        <source>Frame rate; none is the clip&apos;s</source>
        <translation>フレームレート (未指定ならクリップの値)</translation>
    </message>
    <message>
        <source>Show the skeleton</source>
        <translation>スケルトンを表示</translation>
    </message>
    <message>
        <source>Show the floor</source>
        <translation>床を表示</translation>
    </message>
    <message>
        <source>A playblast needs OpenGL 3.3, which this display does not offer.</source>
        <translation>プレイブラストにはOpenGL 3.3が必要ですが、このディスプレイでは使用できません。</translation>
    </message>
    <message>
        <source>The frame could not be drawn.</source>
        <translation>フレームを描画できませんでした。</translation>
    </message>
    <message>
        <source>A curve repeats too often to be written out. Shorten the clip.</source>
        <translation>カーブの繰り返しが多すぎて書き出せません。クリップを短くしてください。</translation>
    </message>
    <message>
        <source>The layer “%1” overrides “%2”. Key it in that layer, or mute the layer.</source>
        <translation>レイヤー「%1」が「%2」を上書きしています。そのレイヤーでキーを設定するか、レイヤーをミュートしてください。</translation>
    </message>
    <message>
        <source>The layer “%1” does not act on “%2”: it is muted, has no weight or masks it out.</source>
        <translation>レイヤー「%1」は「%2」に作用しません。ミュートされているか、ウェイトが0か、マスクの対象外です。</translation>
    </message>
    <message>
        <source>The clip lasts %1 s, which is too short for a cycle of %2 s.</source>
        <translation>クリップの長さは%1秒で、%2秒のサイクルには短すぎます。</translation>
    </message>
    <message>
        <source>%1 s at %2 frames a second is too much motion to work on at once. Trim it, or use a lower rate.</source>
        <translation>%2 fpsで%1秒のモーションは、一度に処理するには大きすぎます。トリムするか、レートを下げてください。</translation>
    </message>
    <message>
        <source>Two joint maps are for the same skeleton.</source>
        <translation>同じスケルトン用のジョイントマップが2つあります。</translation>
    </message>
    <message>
        <source>A joint map refers to node %1, which does not exist.</source>
        <translation>ジョイントマップが、存在しないノード%1を参照しています。</translation>
    </message>
    <message>
        <source>“%1” has no joints above it that could bend. Choose a hand, a foot or the end of a chain.</source>
        <translation>「%1」の上位に曲げられるジョイントがありません。手、足、またはチェーンの末端を選択してください。</translation>
    </message>
    <message>
        <source>A constraint is damaged, repeated, or names a node that is missing.</source>
        <translation>コンストレイントが破損または重複しているか、存在しないノードを参照しています。</translation>
    </message>
    <message>
        <source>The export settings have an impossible tolerance or frame rate.</source>
        <translation>エクスポート設定の許容誤差またはフレームレートが不正です。</translation>
    </message>
    <message>
        <source>The layer “%1” is muted, so merging would lose its keys. Unmute or delete it.</source>
        <translation>レイヤー「%1」はミュートされているため、結合するとキーが失われます。ミュートを解除するか、削除してください。</translation>
    </message>
    <message>
        <source>The motion library has no clips. Choose the takes to make motion from first.</source>
        <translation>モーションライブラリにクリップがありません。先にモーションの素材となるテイクを選択してください。</translation>
    </message>
    <message>
        <source>The legs have no left and right twins, so the takes were not mirrored.</source>
        <translation>脚に左右の対がないため、テイクをミラーしませんでした。</translation>
    </message>
    <message>
        <source>The imported skeleton has other axes or sizes than ours. Its motion was carried over from rest pose to rest pose, which is right only if the two are alike. Otherwise use Retarget Takes in the Motion workspace.</source>
        <translation>インポートしたスケルトンは、軸または大きさがプロジェクトのものと異なります。モーションはレストポーズ同士を基準に移しましたが、正しい結果になるのは両者が似ている場合のみです。そうでない場合は、「モーション」ワークスペースの「テイクをリターゲット」を使用してください。</translation>
    </message>
    <message>
        <source>The imported project&apos;s IK, layers and physics were baked into its clips&apos; keys.</source>
        <translation>インポートしたプロジェクトのIK、レイヤー、物理を、クリップのキーにベイクしました。</translation>
    </message>
    <message>
        <source>The motion library&apos;s %1 is %2, and must be from %3 to %4.</source>
        <translation>モーションライブラリの%1が%2になっています。%3～%4の範囲である必要があります。</translation>
    </message>
    <message>
        <source>The motion library has a clip twice.</source>
        <translation>モーションライブラリに同じクリップが重複しています。</translation>
    </message>
    <message>
        <source>The motion library names a clip that the project lacks.</source>
        <translation>モーションライブラリが、プロジェクトにないクリップを参照しています。</translation>
    </message>
    <message>
        <source>The physics of “%1” has a setting out of range.</source>
        <translation>「%1」の物理に範囲外の設定があります。</translation>
    </message>
    <message>
        <source>Gravity must be from %1 to %2.</source>
        <translation>重力は%1～%2の範囲で指定してください。</translation>
    </message>
    <message>
        <source>The physics refers to a node, a clip or a vertex that is not there.</source>
        <translation>物理が、存在しないノード、クリップ、または頂点を参照しています。</translation>
    </message>
    <message>
        <source>“%1” did not end as it began, first of all at “%2”. Its last keys now match its first.</source>
        <translation>「%1」は「%2」などで開始と終了の状態が異なっていたため、最後のキーを最初のキーに合わせました。</translation>
    </message>
    <message>
        <source>“%1” travels in “%2”, so each cycle goes on from where the last one ended.</source>
        <translation>「%1」は「%2」で移動するため、各サイクルは前のサイクルの終了位置から続きます。</translation>
    </message>
    <message>
        <source>“%1” loops, so the keys outside its range were removed.</source>
        <translation>「%1」はループするため、範囲外のキーを削除しました。</translation>
    </message>
    <message>
        <source>The clip “%1” has damaged events, contacts or IK switches.</source>
        <translation>クリップ「%1」のイベント、接地、またはIK切り替えが破損しています。</translation>
    </message>
    <message>
        <source>The layer “%1” is damaged.</source>
        <translation>レイヤー「%1」が破損しています。</translation>
    </message>
    <message>
        <source>The saved pose “%1” is damaged.</source>
        <translation>保存済みのポーズ「%1」が破損しています。</translation>
    </message>
    <message>
        <source>That would make a cycle, in which each follows the next: %1. Give one of them another parent or target.</source>
        <translation>この操作では追従関係が循環してしまいます: %1。いずれかの親またはターゲットを変更してください。</translation>
    </message>
    <message>
        <source>Names that %1 would alter or mix up were changed, %2 in all: “%3” is now “%4”.</source>
        <translation>%1で改変または混同される名前を、計%2個変更しました。たとえば「%3」は「%4」になりました。</translation>
    </message>
    <message>
        <source>It lacks some of its clips.</source>
        <translation>一部のクリップが欠落しています。</translation>
    </message>
    <message>
        <source>baking layers, constraints or physics</source>
        <translation>レイヤー、コンストレイント、または物理のベイク</translation>
    </message>
    <message>
        <source>changing the skeleton or its root motion</source>
        <translation>スケルトンまたはルートモーションの変更</translation>
    </message>
    <message>
        <source>the engine&apos;s limit on influences</source>
        <translation>エンジンのインフルエンス数の上限</translation>
    </message>
    <message>
        <source>fitting the curves to the format</source>
        <translation>出力形式に合わせたカーブのフィット</translation>
    </message>
    <message>
        <source>keeping only whole frames</source>
        <translation>整数フレームのみの保持</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>数値の丸め</translation>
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
        <translation>「%1」を書き出しました: %2、頂点 %3、クリップ %4、キー %5 (プロジェクトでは%6)。</translation>
    </message>
    <message>
        <source>The worst error is %1 mm, at rest, from %2.</source>
        <translation>最大誤差はレストポーズでの%1 mmで、原因は%2です。</translation>
    </message>
    <message>
        <source>The worst error is %1 mm, in “%2” at %3 s, from %4.</source>
        <translation>最大誤差は「%2」の%3秒での%1 mmで、原因は%4です。</translation>
    </message>
    <message>
        <source>In a player that takes only four influences, such as three.js, it is %1 mm.</source>
        <translation>three.jsなど、インフルエンスを4つまでしか扱えないプレーヤーでは%1 mmになります。</translation>
    </message>
    <message>
        <source>Limit the weights in the project, so that you see and paint what the engine plays.</source>
        <translation>エンジンでの再生と同じ状態で確認、ペイントできるよう、プロジェクト側でインフルエンスを制限してください。</translation>
    </message>
    <message>
        <source>Fit the curves instead of baking frames, or bake more of them.</source>
        <translation>フレームをベイクせずカーブをフィットするか、ベイクするフレームを増やしてください。</translation>
    </message>
    <message>
        <source>Keep the root motion as it is, or remove the skeleton&apos;s uneven scale first.</source>
        <translation>ルートモーションをそのままにするか、先にスケルトンの不均一なスケールを除去してください。</translation>
    </message>
    <message>
        <source>Some tangents of this FBX 6 file are of an unknown kind, and were taken as automatic.</source>
        <translation>このFBX 6ファイルには種類が不明な接線があるため、自動として扱いました。</translation>
    </message>
    <message>
        <source>The textures that FBX 6 gives to the polygons of “%1” were left out.</source>
        <translation>FBX 6で「%1」のポリゴンに割り当てられたテクスチャを除外しました。</translation>
    </message>
    <message>
        <source>A take has damaged keys.</source>
        <translation>テイクに破損したキーがあります。</translation>
    </message>
    <message>
        <source>It would pass the 4 GiB that FBX 7.4 can hold. Export fewer clips to each file.</source>
        <translation>FBX 7.4の上限である4 GiBを超えてしまいます。1ファイルあたりのクリップ数を減らしてください。</translation>
    </message>
    <message>
        <source>It is big-endian FBX, which Sinew does not read. Export it again.</source>
        <translation>ビッグエンディアンのFBXはSinewで読み込めません。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>It is damaged or cut short at byte %1. Export or copy it again.</source>
        <translation>%1バイト目で破損しているか、途切れています。エクスポートまたはコピーし直してください。</translation>
    </message>
    <message>
        <source>It is not an FBX file.</source>
        <translation>FBXファイルではありません。</translation>
    </message>
    <message>
        <source>It is cut short at line %1. Export or copy it again.</source>
        <translation>%1行目で途切れています。エクスポートまたはコピーし直してください。</translation>
    </message>
    <message>
        <source>Line %1 has “%2”, which does not belong there.</source>
        <translation>%1行目に予期しない「%2」があります。</translation>
    </message>
    <message>
        <source>The list that ends on line %1 has %2 numbers, but says that it has %3.</source>
        <translation>%1行目で終わるリストには数値が%2個ありますが、%3個と宣言されています。</translation>
    </message>
    <message>
        <source>The geometric transform of “%1” flattens it and was ignored.</source>
        <translation>「%1」のジオメトリトランスフォームは形状をつぶしてしまうため、無視しました。</translation>
    </message>
    <message>
        <source>“%1” is %2 geometry, which was dropped. Convert it to polygons before exporting.</source>
        <translation>「%1」は%2ジオメトリのため、破棄しました。ポリゴンに変換してからエクスポートしてください。</translation>
    </message>
    <message>
        <source>The constraint “%1” was dropped. Bake it into keys before exporting.</source>
        <translation>コンストレイント「%1」を破棄しました。キーにベイクしてからエクスポートしてください。</translation>
    </message>
    <message>
        <source>The vertex cache “%1” was dropped.</source>
        <translation>頂点キャッシュ「%1」を破棄しました。</translation>
    </message>
    <message>
        <source>It is binary FBX that was changed as if it were text. Export or copy it again.</source>
        <translation>バイナリFBXがテキストとして改変されています。エクスポートまたはコピーし直してください。</translation>
    </message>
    <message>
        <source>It is FBX version %1, which is too old. Export it again as FBX 2011 or later.</source>
        <translation>FBXのバージョン%1は古すぎます。FBX 2011以降でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>It is cut short: the list of connections is missing. Export or copy it again.</source>
        <translation>ファイルが途中で切れており、接続のリストがありません。エクスポートまたはコピーし直してください。</translation>
    </message>
    <message>
        <source>A curve has %1 times and %2 values.</source>
        <translation>時間が%1個、値が%2個のカーブがあります。</translation>
    </message>
    <message>
        <source>A skin has more than the limit of %1 joints.</source>
        <translation>ジョイント数が上限の%1を超えるスキンがあります。</translation>
    </message>
    <message>
        <source>“%1” has %2 skin deformers; only the first is kept.</source>
        <translation>「%1」にはスキンデフォーマーが%2個あります。最初の1つのみ残します。</translation>
    </message>
    <message>
        <source>“%1” has weights for a bone that the file lacks; they were dropped.</source>
        <translation>「%1」にはファイルに存在しないボーンのウェイトがあるため、破棄しました。</translation>
    </message>
    <message>
        <source>“%1” uses additive skinning; its weights were normalised.</source>
        <translation>「%1」は加算スキニングを使用しているため、ウェイトを正規化しました。</translation>
    </message>
    <message>
        <source>The rotation of the texture “%1” was ignored.</source>
        <translation>テクスチャ「%1」の回転を無視しました。</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 polygons of fewer than three corners, which were dropped.</source>
        <translation>メッシュ「%1」に頂点が3つ未満のポリゴンが%2個あるため、破棄しました。</translation>
    </message>
    <message>
        <source>The mesh “%1” has %2 tangled polygons, whose triangles may overlap.</source>
        <translation>メッシュ「%1」に自己交差したポリゴンが%2個あり、三角形が重なる可能性があります。</translation>
    </message>
    <message>
        <source>The node “%1” is among its own ancestors, or under one that is.</source>
        <translation>ノード「%1」は自身の祖先に含まれているか、そのようなノードの下にあります。</translation>
    </message>
    <message>
        <source>The node “%1” has several parents; it is kept under the first.</source>
        <translation>ノード「%1」には親が複数あるため、最初の親の下に置きました。</translation>
    </message>
    <message>
        <source>“%1” asks for quaternion interpolation; its Euler curves are played as they are.</source>
        <translation>「%1」にはクォータニオン補間が指定されていますが、オイラーカーブをそのまま再生します。</translation>
    </message>
    <message>
        <source>“%1” has scale inheritance that is only approximated under an unevenly scaled ancestor.</source>
        <translation>「%1」のスケール継承は、不均一なスケールを持つ祖先の下では近似になります。</translation>
    </message>
    <message>
        <source>The take “%1” animates “%2”, which a clip cannot hold.</source>
        <translation>テイク「%1」には、クリップに保存できない「%2」のアニメーションがあります。</translation>
    </message>
    <message>
        <source>The events of “%1” are damaged and were dropped.</source>
        <translation>「%1」のイベントは破損しているため、破棄しました。</translation>
    </message>
    <message>
        <source>The file&apos;s unit makes no sense, so centimetres were taken.</source>
        <translation>ファイルの単位が不正なため、センチメートルとして扱いました。</translation>
    </message>
    <message>
        <source>The file&apos;s axes make no sense, so Y was taken as up.</source>
        <translation>ファイルの軸が不正なため、Yを上方向として扱いました。</translation>
    </message>
    <message>
        <source>There is no mesh and no skeleton to export.</source>
        <translation>エクスポートするメッシュもスケルトンもありません。</translation>
    </message>
    <message>
        <source>The texture “%1” was left out, since it is not a whole image.</source>
        <translation>テクスチャ「%1」は完全な画像ではないため、除外しました。</translation>
    </message>
    <message>
        <source>The texture “%1” is %2, which Unity and Unreal do not read from FBX.</source>
        <translation>テクスチャ「%1」は%2形式のため、UnityとUnrealではFBXから読み込めません。</translation>
    </message>
    <message>
        <source>FBX cannot mirror the texture “%1”, so it repeats.</source>
        <translation>FBXではテクスチャ「%1」をミラーできないため、リピートになります。</translation>
    </message>
    <message>
        <source>The lines and points of “%1” were left out, since an FBX mesh holds only polygons.</source>
        <translation>FBXのメッシュにはポリゴンしか保存できないため、「%1」の線と点を除外しました。</translation>
    </message>
    <message>
        <source>The clip “%1” is longer than FBX can hold.</source>
        <translation>クリップ「%1」は、FBXに保存できる長さを超えています。</translation>
    </message>
    <message>
        <source>This is not a copy of keys. Select some keys and copy them first.</source>
        <translation>コピーされた内容はキーではありません。先にキーを選択してコピーしてください。</translation>
    </message>
    <message>
        <source>It needs a “speed” from %1 to %2 metres a second.</source>
        <translation>%1～%2 m/sの「speed」が必要です。</translation>
    </message>
    <message>
        <source>It needs “points”: a list of at least two places [x, z], in metres.</source>
        <translation>「points」が必要です。メートル単位の位置[x, z]を2つ以上並べたリストを指定してください。</translation>
    </message>
    <message>
        <source>“smooth” must be true or false.</source>
        <translation>「smooth」はtrueまたはfalseで指定してください。</translation>
    </message>
    <message>
        <source>Point %1 is not two numbers [x, z].</source>
        <translation>点%1が2つの数値[x, z]になっていません。</translation>
    </message>
    <message>
        <source>Cannot read the path %1. %2</source>
        <translation>パス%1を読み込めません。%2</translation>
    </message>
    <message>
        <source>It holds a number that is too large for OBJ.</source>
        <translation>OBJで扱うには大きすぎる数値が含まれています。</translation>
    </message>
    <message>
        <source>The image “%1” is damaged and was left out.</source>
        <translation>画像「%1」は破損しているため、除外しました。</translation>
    </message>
    <message>
        <source>OBJ holds only meshes, and there are none.</source>
        <translation>OBJに保存できるのはメッシュのみですが、メッシュがありません。</translation>
    </message>
    <message>
        <source>“%1” could not be played back. %2</source>
        <translation>「%1」を再生できませんでした。%2</translation>
    </message>
    <message>
        <source>The Unity and Unreal presets need FBX. Name the file .fbx, or choose another preset.</source>
        <translation>UnityとUnrealのプリセットにはFBXが必要です。拡張子を.fbxにするか、別のプリセットを選択してください。</translation>
    </message>
    <message>
        <source>“%1” exceeds the tolerance of %2 mm. %3 %4</source>
        <translation>「%1」は許容誤差の%2 mmを超えています。%3%4</translation>
    </message>
    <message>
        <source>There is no skeleton to move. Open or import a character first.</source>
        <translation>動かすスケルトンがありません。先にキャラクターを開くかインポートしてください。</translation>
    </message>
    <message>
        <source>No clip of the library has %1 s of motion without a glitch. Add longer takes.</source>
        <translation>グリッチのないモーションが%1秒続くクリップがライブラリにありません。より長いテイクを追加してください。</translation>
    </message>
    <message>
        <source>With a library of this size, timed poses can span at most %1 s. Make the clip in parts.</source>
        <translation>この大きさのライブラリでは、時間を指定したポーズの範囲は最大%1秒です。クリップを分けて作成してください。</translation>
    </message>
    <message>
        <source>The path would take %1 s, and a clip is made for at most %2 s. Shorten it, or raise its speed.</source>
        <translation>このパスには%1秒かかりますが、作成できるクリップは最長%2秒です。パスを短くするか、速度を上げてください。</translation>
    </message>
    <message>
        <source>The path needs at least two different points. Draw it on the floor first.</source>
        <translation>パスには異なる点が2つ以上必要です。先に床にパスを描いてください。</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>リサンプル</translation>
    </message>
    <message>
        <source>Smooth Motion</source>
        <translation>モーションをスムーズ</translation>
    </message>
    <message>
        <source>Takes the jitter out of the given joints, or of all, and keys them on every frame.</source>
        <translation>指定したジョイントまたはすべてのジョイントから細かい震えを除去し、全フレームにキーを設定します。</translation>
    </message>
    <message>
        <source>Width of the blur</source>
        <translation>平滑化の幅</translation>
    </message>
    <message>
        <source>Mend Glitches</source>
        <translation>グリッチを修復</translation>
    </message>
    <message>
        <source>Finds the frames on which joints jump as no body can, and bridges them.</source>
        <translation>ジョイントが体の動きとしてありえない飛び方をするフレームを検出し、補間します。</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>感度</translation>
    </message>
    <message>
        <source>“%1” has no glitches.</source>
        <translation>「%1」にグリッチはありません。</translation>
    </message>
    <message>
        <source>Mended frames %1 to %2, at “%3”.</source>
        <translation>「%3」のフレーム%1～%2を修復しました。</translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation>校正フレームを除去</translation>
    </message>
    <message>
        <source>Starts a clip a frame later if its first frame is a pose by itself, such as a T-pose.</source>
        <translation>最初のフレームがTポーズなどの独立したポーズの場合、クリップの開始を1フレーム遅らせます。</translation>
    </message>
    <message>
        <source>“%1” does not begin with a calibration pose.</source>
        <translation>「%1」の先頭は校正用のポーズではありません。</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>キーを削減</translation>
    </message>
    <message>
        <source>Fits curves with few keys that keep every joint, and the skin, within a distance of where they were.</source>
        <translation>すべてのジョイントとスキンのずれが一定の距離内に収まるよう、少ないキーでカーブをフィットします。</translation>
    </message>
    <message>
        <source>Clips; all if none is given</source>
        <translation>クリップ (未指定ならすべて)</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Keep turns as cubic quaternion keys, as glTF does</source>
        <translation>glTFと同様に回転を3次クォータニオンキーで保持</translation>
    </message>
    <message>
        <source>There are no clips.</source>
        <translation>クリップがありません。</translation>
    </message>
    <message>
        <source>Kept %1 of %2 keys (%3 percent). The largest error is %4 mm.</source>
        <translation>%2個中%1個のキーを残しました (%3%)。最大誤差は%4 mmです。</translation>
    </message>
    <message>
        <source>There is nothing that the clip could move.</source>
        <translation>クリップで動かせるものがありません。</translation>
    </message>
    <message>
        <source>What the layers and IK of “%1” played is now in its keys, so they were switched off.</source>
        <translation>「%1」のレイヤーとIKによる動きはキーに反映されたため、レイヤーとIKをオフにしました。</translation>
    </message>
    <message>
        <source>The skeleton has no legs that Sinew can find.</source>
        <translation>このスケルトンには、Sinewが検出できる脚がありません。</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation>接地を検出</translation>
    </message>
    <message>
        <source>Finds when each foot is planted, in place of the clip&apos;s present contacts.</source>
        <translation>それぞれの足が接地している区間を検出し、クリップの現在の接地を置き換えます。</translation>
    </message>
    <message>
        <source>No foot stands still in “%1”. For a walk on the spot, mark the contacts by hand.</source>
        <translation>「%1」には静止する足がありません。その場での歩行の場合は、接地を手動で指定してください。</translation>
    </message>
    <message>
        <source>Set Contact</source>
        <translation>接地を設定</translation>
    </message>
    <message>
        <source>Marks a foot as planted or as free for a time. Lock Feet then holds it.</source>
        <translation>指定した区間で、足を接地または非接地にします。その後「足を固定」で固定できます。</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>足</translation>
    </message>
    <message>
        <source>Planted</source>
        <translation>接地</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>足を固定</translation>
    </message>
    <message>
        <source>Holds each foot in place and on the floor during its contacts, which are detected if the clip has none.</source>
        <translation>接地している間、それぞれの足を床の同じ位置に固定します。クリップに接地がない場合は自動で検出します。</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation>ループを作成</translation>
    </message>
    <message>
        <source>Adds a looping clip: the best cycle of this one, straightened, with its seam closed and its feet held.</source>
        <translation>ループするクリップを追加します。このクリップの最適なサイクルを直進に補正し、継ぎ目を閉じて足を固定します。</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>その場</translation>
    </message>
    <message>
        <source>Find the best cycle</source>
        <translation>最適なサイクルを検出</translation>
    </message>
    <message>
        <source>Shortest cycle</source>
        <translation>最短サイクル</translation>
    </message>
    <message>
        <source>Longest cycle</source>
        <translation>最長サイクル</translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation>接地した足を固定</translation>
    </message>
    <message>
        <source>“%1” has too few frames to make a loop of.</source>
        <translation>「%1」はフレームが少なすぎるため、ループを作成できません。</translation>
    </message>
    <message>
        <source>“%1” is frames %2 to %3, and travels %4 m a cycle.</source>
        <translation>「%1」はフレーム%2～%3で、1サイクルあたり%4 m移動します。</translation>
    </message>
    <message>
        <source>Join Clips</source>
        <translation>クリップを連結</translation>
    </message>
    <message>
        <source>Adds a clip that plays one and fades into another, which is turned and moved to go on from it.</source>
        <translation>あるクリップから別のクリップへフェードするクリップを追加します。後のクリップは、動きがつながるよう回転、移動されます。</translation>
    </message>
    <message>
        <source>First clip</source>
        <translation>前のクリップ</translation>
    </message>
    <message>
        <source>Second clip</source>
        <translation>後のクリップ</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>クロスフェード</translation>
    </message>
    <message>
        <source>Most to cut from each for a better match</source>
        <translation>つなぎを良くするため各クリップから削る長さの上限</translation>
    </message>
    <message>
        <source>“%1” began with a calibration pose, which was left out.</source>
        <translation>「%1」の先頭にあった校正用のポーズを除外しました。</translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2. If that is a fault of the capture, use Mend Glitches.</source>
        <translation>「%1」はフレーム%2付近で動きが飛んでいます。キャプチャの不具合であれば、「グリッチを修復」を使用してください。</translation>
    </message>
    <message>
        <source>%1 joints were given, and %2 to drive them. Give one for each.</source>
        <translation>ジョイントが%1個、駆動元が%2個指定されています。1対1で指定してください。</translation>
    </message>
    <message>
        <source>“%1” holds no motion.</source>
        <translation>「%1」にはモーションがありません。</translation>
    </message>
    <message>
        <source>The joint map names “%1”, and the take has no such joint.</source>
        <translation>ジョイントマップに「%1」がありますが、テイクにそのジョイントはありません。</translation>
    </message>
    <message>
        <source>The joint map “%1” cannot be used.</source>
        <translation>ジョイントマップ「%1」は使用できません。</translation>
    </message>
    <message>
        <source>It needs a member “joints” that gives a name for each joint of the character.</source>
        <translation>キャラクターの各ジョイントに名前を対応付けるメンバー「joints」が必要です。</translation>
    </message>
    <message>
        <source>Retarget</source>
        <translation>リターゲット</translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on the character, as new clips. Corrections to the joint map are remembered for takes with the same skeleton.</source>
        <translation>BVH、FBX、glTFファイルのモーションを、新しいクリップとしてキャラクターに適用します。ジョイントマップの修正は記憶され、同じスケルトンのテイクに使われます。</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Further takes</source>
        <translation>追加のテイク</translation>
    </message>
    <message>
        <source>Only the takes&apos; clips of these names</source>
        <translation>テイク内のこの名前のクリップのみ</translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation>ジョイントマップ</translation>
    </message>
    <message>
        <source>Joints of the character to pair by hand</source>
        <translation>手動で対応付けるキャラクターのジョイント</translation>
    </message>
    <message>
        <source>For each, the take&apos;s joint that drives it; empty for none</source>
        <translation>それぞれを駆動するテイクのジョイント (空欄はなし)</translation>
    </message>
    <message>
        <source>Use the corrections that the project remembers</source>
        <translation>プロジェクトに記憶された修正を使用</translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation>キャラクターの位置から開始</translation>
    </message>
    <message>
        <source>“%1” cannot be retargeted.</source>
        <translation>「%1」をリターゲットできません。</translation>
    </message>
    <message>
        <source>The takes have no clip named “%1”.</source>
        <translation>テイクに「%1」という名前のクリップはありません。</translation>
    </message>
    <message>
        <source>Changes a clip&apos;s name, range, frame rate or looping. Its keys keep their times.</source>
        <translation>クリップの名前、範囲、フレームレート、ループ設定を変更します。キーの時間は変わりません。</translation>
    </message>
    <message>
        <source>Keep the end keys linked</source>
        <translation>両端のキーを連動させる</translation>
    </message>
    <message>
        <source>The model is %1 m across, so its unit is probably wrong.</source>
        <translation>モデルの大きさが%1 mです。単位が間違っている可能性があります。</translation>
    </message>
    <message>
        <source>Scale by %1</source>
        <translation>%1倍にスケール</translation>
    </message>
    <message>
        <source>The skeleton has %1 roots, such as “%2” and “%3”.</source>
        <translation>スケルトンに「%2」や「%3」など、ルートが%1個あります。</translation>
    </message>
    <message>
        <source>Add a Root Joint</source>
        <translation>ルートジョイントを追加</translation>
    </message>
    <message>
        <source>Remove the Scale</source>
        <translation>スケールを除去</translation>
    </message>
    <message>
        <source>Joints from “%1” down are sheared or scaled unevenly, %2 in all.</source>
        <translation>「%1」以下の計%2個のジョイントに、シアーまたは不均一なスケールがあります。</translation>
    </message>
    <message>
        <source>Joints from “%1” down have a scale other than 1, %2 in all.</source>
        <translation>「%1」以下の計%2個のジョイントで、スケールが1ではありません。</translation>
    </message>
    <message>
        <source>“%1” is unweighted, so it stays behind when the skeleton moves.</source>
        <translation>「%1」にはウェイトがないため、スケルトンが動いても取り残されます。</translation>
    </message>
    <message>
        <source>Bind It</source>
        <translation>バインド</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” seem to be unweighted: they follow its first joint from afar.</source>
        <translation>「%2」の%1個の頂点にはウェイトがないようです。離れた位置から最初のジョイントに追従しています。</translation>
    </message>
    <message>
        <source>Bind Them</source>
        <translation>バインド</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that the engine plays.</source>
        <translation>「%2」の%1個の頂点で、インフルエンス数がエンジンの上限の%3を超えています。</translation>
    </message>
    <message>
        <source>%1 vertices of “%2” have more than the %3 influences that many players take.</source>
        <translation>「%2」の%1個の頂点で、インフルエンス数が多くのプレーヤーの上限である%3を超えています。</translation>
    </message>
    <message>
        <source>Limit to %1</source>
        <translation>%1に制限</translation>
    </message>
    <message>
        <source>These humanoid bones are missing: %1.</source>
        <translation>次のヒューマノイドボーンがありません: %1。</translation>
    </message>
    <message>
        <source>The arms rest %1° from a T-pose. For a humanoid avatar, use Enforce T-Pose in Unity.</source>
        <translation>レストポーズの腕がTポーズから%1°ずれています。ヒューマノイドアバターにする場合は、Unityで「Enforce T-Pose」を使用してください。</translation>
    </message>
    <message>
        <source>Move It to the Root</source>
        <translation>ルートに移す</translation>
    </message>
    <message>
        <source>The loop “%1” jumps where it starts over, most of all at “%2”.</source>
        <translation>ループ「%1」は先頭に戻るときに動きが飛びます。最も大きいのは「%2」です。</translation>
    </message>
    <message>
        <source>Close the Loop</source>
        <translation>ループを閉じる</translation>
    </message>
    <message>
        <source>Fit the Curves</source>
        <translation>カーブをフィット</translation>
    </message>
    <message>
        <source>Add Root Joint</source>
        <translation>ルートジョイントを追加</translation>
    </message>
    <message>
        <source>Adds one joint above all the others, at the origin. Nothing moves.</source>
        <translation>すべてのジョイントの上位となるジョイントを原点に1つ追加します。他のものは動きません。</translation>
    </message>
    <message>
        <source>There are no joints. Add a skeleton first.</source>
        <translation>ジョイントがありません。先にスケルトンを追加してください。</translation>
    </message>
    <message>
        <source>Remove Joint Scale</source>
        <translation>ジョイントのスケールを除去</translation>
    </message>
    <message>
        <source>Gives every joint a scale of 1 and no shear. The character keeps its size and its stride.</source>
        <translation>すべてのジョイントのスケールを1にし、シアーをなくします。キャラクターの大きさと歩幅は保たれます。</translation>
    </message>
    <message>
        <source>Bind Unweighted Vertices</source>
        <translation>ウェイトのない頂点をバインド</translation>
    </message>
    <message>
        <source>Binds the vertices that came without weights, and leaves all others as they are.</source>
        <translation>ウェイトなしで読み込まれた頂点をバインドします。他の頂点は変更しません。</translation>
    </message>
    <message>
        <source>Every vertex of the bound meshes has weights.</source>
        <translation>バインド済みメッシュのすべての頂点にウェイトがあります。</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>ループを閉じる</translation>
    </message>
    <message>
        <source>Makes a clip loop, and spreads any difference between its ends over its whole length. A walk keeps its stride.</source>
        <translation>クリップをループさせ、両端の差を全体に分散します。歩行の歩幅は保たれます。</translation>
    </message>
    <message>
        <source>Any glTF player</source>
        <translation>汎用glTFプレーヤー</translation>
    </message>
    <message>
        <source>On the root bone</source>
        <translation>ルートボーンへ</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>除去</translation>
    </message>
    <message>
        <source>Change Export Settings</source>
        <translation>エクスポート設定を変更</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>How far the skin may stray; 0 goes by its size</source>
        <translation>スキンのずれの上限 (0はサイズ依存)</translation>
    </message>
    <message>
        <source>Rate of baked keys; 0 fits the curves</source>
        <translation>ベイクするキーのレート (0はカーブをフィット)</translation>
    </message>
    <message>
        <source>Clips to export</source>
        <translation>出力するクリップ</translation>
    </message>
    <message>
        <source>Clips to leave out</source>
        <translation>除外するクリップ</translation>
    </message>
    <message>
        <source>The file to export to, from the project&apos;s folder</source>
        <translation>エクスポート先のファイル (プロジェクトのフォルダー基準)</translation>
    </message>
    <message>
        <source>%1, in metres a second</source>
        <translation>%1 (m/s)</translation>
    </message>
    <message>
        <source>%1, in kilograms</source>
        <translation>%1 (キログラム)</translation>
    </message>
    <message>
        <source>list of clip names or ids</source>
        <translation>クリップの名前またはIDのリスト</translation>
    </message>
    <message>
        <source>list of texts</source>
        <translation>テキストのリスト</translation>
    </message>
    <message>
        <source>Only one node&apos;s keys can be pasted onto others, and these are from %1.</source>
        <translation>他のノードに貼り付けられるのは1つのノードのキーのみですが、これは%1個のノードのキーです。</translation>
    </message>
    <message>
        <source>Nodes that are not here got no keys: %1, first of all “%2”.</source>
        <translation>「%2」など%1個のノードは存在しないため、キーを貼り付けませんでした。</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>キーをスケール</translation>
    </message>
    <message>
        <source>Stretches keys in time about a pivot, and in value about their middle.</source>
        <translation>キーを、時間方向はピボットを基準に、値方向は中央を基準に伸縮します。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>ピボット</translation>
    </message>
    <message>
        <source>Times as long</source>
        <translation>時間の倍率</translation>
    </message>
    <message>
        <source>Times as high</source>
        <translation>値の倍率</translation>
    </message>
    <message>
        <source>Put keys on whole frames</source>
        <translation>キーを整数フレームに置く</translation>
    </message>
    <message>
        <source>Keys cannot be scaled to no time at all.</source>
        <translation>キーの時間幅を0にスケールすることはできません。</translation>
    </message>
    <message>
        <source>Snap Keys to Frames</source>
        <translation>キーをフレームにスナップ</translation>
    </message>
    <message>
        <source>Puts each key on its nearest frame.</source>
        <translation>各キーを最も近いフレームに移動します。</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>キーを複製</translation>
    </message>
    <message>
        <source>Repeats keys at another time, or on the other side.</source>
        <translation>キーを別の時間または反対側に複製します。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>キーを貼り付け</translation>
    </message>
    <message>
        <source>Puts copied keys into a clip, in place of those that lie under them.</source>
        <translation>コピーしたキーをクリップに貼り付け、その範囲にあるキーを置き換えます。</translation>
    </message>
    <message>
        <source>The keys, as the editor copies them</source>
        <translation>キー (エディターでコピーした形式)</translation>
    </message>
    <message>
        <source>Time of the first key</source>
        <translation>最初のキーの時間</translation>
    </message>
    <message>
        <source>Other nodes to paste onto</source>
        <translation>貼り付け先の別のノード</translation>
    </message>
    <message>
        <source>This is not a key table. Each row needs a node, a channel such as turn.x, and values.</source>
        <translation>キーテーブルではありません。各行にはノード、turn.xなどのチャンネル、値が必要です。</translation>
    </message>
    <message>
        <source>“%1” has a comma where other numbers have a point. Write it without separators for thousands.</source>
        <translation>他の数値ではピリオドが使われていますが、「%1」にはカンマがあります。桁区切りなしで記述してください。</translation>
    </message>
    <message>
        <source>“%1” has no frame number above it.</source>
        <translation>「%1」の上にフレーム番号がありません。</translation>
    </message>
    <message>
        <source>Set Key Values</source>
        <translation>キーの値を一括設定</translation>
    </message>
    <message>
        <source>Adds, changes and clears many keys at once. Turns are in degrees.</source>
        <translation>多数のキーをまとめて追加、変更、削除します。回転の単位は度です。</translation>
    </message>
    <message>
        <source>A value for each, or one for all</source>
        <translation>キーごとの値、または共通の値1つ</translation>
    </message>
    <message>
        <source>Keys to clear</source>
        <translation>削除するキー</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>「%1」は%2～%3の数値ではありません。</translation>
    </message>
    <message>
        <source>There are %1 values for %2 keys.</source>
        <translation>キー%2個に対して値が%1個あります。</translation>
    </message>
    <message>
        <source>The key at %1 s needs a channel.</source>
        <translation>%1秒のキーにはチャンネルの指定が必要です。</translation>
    </message>
    <message>
        <source>Paste Key Table</source>
        <translation>キーテーブルを貼り付け</translation>
    </message>
    <message>
        <source>Sets keys from a table: a row of frames, then rows of a node, a channel and values. A blank cell clears its key.</source>
        <translation>表からキーを設定します。先頭の行はフレーム、以降の行はノード、チャンネル、値です。空のセルのキーは削除されます。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The table needs its row of frame numbers at the top.</source>
        <translation>表の先頭にフレーム番号の行が必要です。</translation>
    </message>
    <message>
        <source>Row %1 of the table: %2</source>
        <translation>表の%1行目: %2</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Cycle onward</source>
        <translation>累積サイクル</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translation>キーを挿入</translation>
    </message>
    <message>
        <source>Adds keys to curves without changing their shape.</source>
        <translation>カーブの形を変えずにキーを追加します。</translation>
    </message>
    <message>
        <source>“%1” has no such curve to add a key to.</source>
        <translation>「%1」には、キーの追加先となるカーブがありません。</translation>
    </message>
    <message>
        <source>Ease Keys</source>
        <translation>キーにイーズを適用</translation>
    </message>
    <message>
        <source>Shapes the spans from the first given key of a curve to the last, or the one after a lone key.</source>
        <translation>カーブ上で指定した最初のキーから最後のキーまでの区間 (キーが1つならその直後の区間) の形を整えます。</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>イーズ</translation>
    </message>
    <message>
        <source>Slow start and stop</source>
        <translation>イーズイン・アウト</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>Slow stop</source>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>Very slow start</source>
        <translation>強いイーズイン</translation>
    </message>
    <message>
        <source>Very slow stop</source>
        <translation>強いイーズアウト</translation>
    </message>
    <message>
        <source>Anticipate</source>
        <translation>予備動作</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>オーバーシュート</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translation>外挿を設定</translation>
    </message>
    <message>
        <source>Sets what curves do before their first key and after their last.</source>
        <translation>最初のキーより前と最後のキーより後のカーブの動作を設定します。</translation>
    </message>
    <message>
        <source>Keys whose curves to change</source>
        <translation>カーブを変更するキー</translation>
    </message>
    <message>
        <source>Nodes whose curves to change</source>
        <translation>カーブを変更するノード</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
    <message>
        <source>“%1” loops, so its curves cycle. Turn looping off first.</source>
        <translation>「%1」はループするため、カーブはサイクルになります。先にループをオフにしてください。</translation>
    </message>
    <message>
        <source>Euler Filter</source>
        <translation>オイラーフィルター</translation>
    </message>
    <message>
        <source>Removes flips and needless whole turns from rotation curves. Each key keeps its pose.</source>
        <translation>回転カーブからフリップと不要な1回転を除去します。各キーのポーズは保たれます。</translation>
    </message>
    <message>
        <source>Nodes, or none for all</source>
        <translation>ノード (未指定ならすべて)</translation>
    </message>
    <message>
        <source>No rotation flips.</source>
        <translation>フリップしている回転はありません。</translation>
    </message>
    <message>
        <source>Rotations that no longer flip: %1.</source>
        <translation>フリップを解消した回転: %1。</translation>
    </message>
    <message>
        <source>Set Rotation Form</source>
        <translation>回転形式を設定</translation>
    </message>
    <message>
        <source>Makes rotations Euler curves that play the same, or joins their poses by slerp.</source>
        <translation>回転を同じ動きのオイラーカーブに変換するか、ポーズ間をSlerpで補間します。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Euler curves</source>
        <translation>オイラーカーブ</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>Slerp</translation>
    </message>
    <message>
        <source>Between their keys, the rotations changed by up to %1°.</source>
        <translation>キー間の回転が最大%1°変化しました。</translation>
    </message>
    <message>
        <source>Event, counted from 0</source>
        <translation>イベントの番号 (0始まり)</translation>
    </message>
    <message>
        <source>“%1” has no event %2.</source>
        <translation>「%1」にイベント%2はありません。</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>クリップを複製</translation>
    </message>
    <message>
        <source>Adds a copy of a clip after the others.</source>
        <translation>クリップのコピーを末尾に追加します。</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>クリップをトリム</translation>
    </message>
    <message>
        <source>Removes all that lies outside a clip&apos;s range. The motion inside stays as it is.</source>
        <translation>クリップの範囲外にあるものをすべて削除します。範囲内のモーションは変わりません。</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>新しい開始</translation>
    </message>
    <message>
        <source>New end</source>
        <translation>新しい終了</translation>
    </message>
    <message>
        <source>“%1” is no longer one cycle, so it no longer loops.</source>
        <translation>「%1」は1サイクルではなくなったため、ループを解除しました。</translation>
    </message>
    <message>
        <source>Reverse Clip</source>
        <translation>クリップを時間反転</translation>
    </message>
    <message>
        <source>Mirror Clip</source>
        <translation>クリップをミラー</translation>
    </message>
    <message>
        <source>Swaps left and right in a clip, and in the names of its events.</source>
        <translation>クリップの左右を入れ替えます。イベント名の左右も入れ替わります。</translation>
    </message>
    <message>
        <source>Retime Clip</source>
        <translation>クリップをリタイム</translation>
    </message>
    <message>
        <source>Stretches a clip to a new length or speed, or moves it to another first frame.</source>
        <translation>クリップを新しい長さや速度に伸縮するか、開始フレームを移動します。</translation>
    </message>
    <message>
        <source>Length in frames</source>
        <translation>長さ (フレーム)</translation>
    </message>
    <message>
        <source>Or times as fast</source>
        <translation>または速度の倍率</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>開始フレーム</translation>
    </message>
    <message>
        <source>Give a length or a speed, not both.</source>
        <translation>長さと速度のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>“%1” has no length to stretch.</source>
        <translation>「%1」は長さが0のため、伸縮できません。</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Names a moment of a clip, such as a footstep, for a game to act on.</source>
        <translation>足の着地など、ゲーム側で処理するクリップ内の時点に名前を付けます。</translation>
    </message>
    <message>
        <source>Change Event</source>
        <translation>イベントを変更</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>イベントを削除</translation>
    </message>
    <message>
        <source>Deletes an event from a clip.</source>
        <translation>クリップからイベントを削除します。</translation>
    </message>
    <message>
        <source>Count the height in halves of each curve&apos;s range</source>
        <translation>各カーブの値幅の半分を単位として値を指定</translation>
    </message>
    <message>
        <source>“%1” follows its skeleton. Make one of its joints the ball, or unbind it.</source>
        <translation>「%1」はスケルトンに追従しています。そのジョイントの1つをボールにするか、バインドを解除してください。</translation>
    </message>
    <message>
        <source>“%1” cannot hold “%2”: it is part of it, or is scaled to nothing.</source>
        <translation>「%1」は「%2」を持てません。その一部であるか、スケールが0です。</translation>
    </message>
    <message>
        <source>Set Ball</source>
        <translation>ボールを設定</translation>
    </message>
    <message>
        <source>Makes a node a ball, or changes it. It moves by itself in the clips that throw it.</source>
        <translation>ノードをボールにするか、その設定を変更します。ボールは、投球のあるクリップで自動的に動きます。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>サッカーボール</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>ゴム</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <translation>お手玉</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Rolling drag</source>
        <translation>転がり抵抗</translation>
    </message>
    <message>
        <source>Throw Ball</source>
        <translation>ボールを投げる</translation>
    </message>
    <message>
        <source>Lets a node go as a ball at a time in a clip, or changes how. Until then it follows a hand, if it has one, or else its own animation.</source>
        <translation>クリップの指定した時間にノードをボールとして放すか、その設定を変更します。それまでは、持ち手があればその手に、なければ自身のアニメーションに従います。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Add the hand&apos;s velocity</source>
        <translation>手の速度を加える</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>持ち手</translation>
    </message>
    <message>
        <source>Held by nothing</source>
        <translation>持ち手なし</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>ボールを追加</translation>
    </message>
    <message>
        <source>Adds a sphere that is a ball, and drops it or throws it from a hand.</source>
        <translation>ボールとなる球を追加し、落下させるか手から投げます。</translation>
    </message>
    <message>
        <source>Set Collider</source>
        <translation>コライダーを設定</translation>
    </message>
    <message>
        <source>Gives a node a sphere, capsule or plane that springs and balls cannot pass, or changes it. A new one is fitted to the node&apos;s mesh or skin.</source>
        <translation>スプリングやボールが通り抜けられない球、カプセル、平面をノードに付けるか、その設定を変更します。新規の場合はノードのメッシュやスキンにフィットします。</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>コライダー生成</translation>
    </message>
    <message>
        <source>Fits a sphere or capsule to the skin of each joint, going by its weights. Without joints named, it fits the whole body but its springs and smallest parts.</source>
        <translation>ウェイトに基づいて、各ジョイントのスキンに球またはカプセルをフィットします。ジョイントを指定しない場合は、スプリングとごく小さな部位を除く全身が対象です。</translation>
    </message>
    <message>
        <source>There is no skin to fit colliders to. Bind a mesh first.</source>
        <translation>コライダーをフィットするスキンがありません。先にメッシュをバインドしてください。</translation>
    </message>
    <message>
        <source>Colliders fitted: %1.</source>
        <translation>生成したコライダー: %1。</translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation>スロープを追加</translation>
    </message>
    <message>
        <source>Adds a sloping board that balls roll down.</source>
        <translation>ボールが転がり落ちる傾いた板を追加します。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上端</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下端</translation>
    </message>
    <message>
        <source>The bottom of a ramp cannot be straight under its top.</source>
        <translation>スロープの下端を上端の真下に置くことはできません。</translation>
    </message>
    <message>
        <source>“%1” has no surface to ripple.</source>
        <translation>「%1」には波紋を起こせる面がありません。</translation>
    </message>
    <message>
        <source>Set Ripples</source>
        <translation>波紋を設定</translation>
    </message>
    <message>
        <source>Lets pokes and impacts send waves over a mesh, or changes how they travel.</source>
        <translation>プッシュや衝突でメッシュに波が伝わるようにするか、伝わり方を変更します。</translation>
    </message>
    <message>
        <source>Belly</source>
        <translation>お腹</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>ゼリー</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>張り</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Ripple everywhere</source>
        <translation>全体に波紋を適用</translation>
    </message>
    <message>
        <source>Paint Ripple Mask</source>
        <translation>波紋マスクをペイント</translation>
    </message>
    <message>
        <source>Paints or erases where a mesh ripples. The first stroke that paints leaves the rest still.</source>
        <translation>メッシュ上で波紋が起こる範囲をペイントまたは消去します。最初にペイントした時点で、それ以外の部分は動かなくなります。</translation>
    </message>
    <message>
        <source>Dabs</source>
        <translation>打点</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>Dents a mesh at a time in a clip, which makes it ripple.</source>
        <translation>クリップの指定した時間にメッシュをへこませ、波紋を起こします。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>The poke is outside the ripple mask of “%1”.</source>
        <translation>プッシュの位置が「%1」の波紋マスクの外にあります。</translation>
    </message>
    <message>
        <source>Change Poke</source>
        <translation>プッシュを変更</translation>
    </message>
    <message>
        <source>Changes or removes one of a mesh&apos;s pokes in a clip, counted from 0 in order of time.</source>
        <translation>クリップ内のメッシュのプッシュを1つ変更または削除します。番号は時間順で0から始まります。</translation>
    </message>
    <message>
        <source>“%1” has no poke %2 in “%3”.</source>
        <translation>「%3」には「%1」のプッシュ%2がありません。</translation>
    </message>
    <message>
        <source>Set World</source>
        <translation>ワールドを設定</translation>
    </message>
    <message>
        <source>Sets gravity, in metres a second squared, the floor, and how balls are stepped.</source>
        <translation>重力 (m/s²)、床、ボールの積分法を設定します。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Solid floor</source>
        <translation>床と衝突</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>積分法</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半陰的オイラー法</translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <translation>前進オイラー法</translation>
    </message>
    <message>
        <source>Simulate Clip</source>
        <translation>クリップをシミュレート</translation>
    </message>
    <message>
        <source>Turns physics on or off in one clip. Baking turns it off.</source>
        <translation>クリップごとに物理のオン/オフを切り替えます。ベイクするとオフになります。</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>シミュレート</translation>
    </message>
    <message>
        <source>Remove Physics</source>
        <translation>物理を削除</translation>
    </message>
    <message>
        <source>Takes one kind of physics from nodes. A throw is taken from one clip.</source>
        <translation>ノードから1種類の物理を削除します。投球は1つのクリップからのみ削除されます。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>スプリング</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>コライダー</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>投球</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>波紋</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>物理をベイク</translation>
    </message>
    <message>
        <source>Turns a clip&apos;s springs and balls into keys and its ripples into morph targets, reports the error, and stops simulating the clip. The usual tolerance is 1 mm in 2 m of model.</source>
        <translation>クリップのスプリングとボールをキーに、波紋をモーフターゲットに変換して誤差を報告し、そのクリップのシミュレーションをオフにします。標準の許容誤差は、2 mのモデルで1 mmです。</translation>
    </message>
    <message>
        <source>Nothing is simulated in “%1”.</source>
        <translation>「%1」にはシミュレートされるものがありません。</translation>
    </message>
    <message>
        <source>“%1” no longer loops, since a ball does not end where it began.</source>
        <translation>ボールの開始位置と終了位置が異なるため、「%1」のループを解除しました。</translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm. New morph targets: %3.</source>
        <translation>「%1」を誤差%2 mm以内でベイクしました。新しいモーフターゲット: %3。</translation>
    </message>
    <message>
        <source>Baked “%1” to within %2 mm.</source>
        <translation>「%1」を誤差%2 mm以内でベイクしました。</translation>
    </message>
    <message>
        <source>The bake strays further than the tolerance of %1 mm. A constraint may still act on a simulated joint, or the clip may scale a rippling mesh.</source>
        <translation>ベイク結果のずれが許容誤差の%1 mmを超えています。シミュレート対象のジョイントにコンストレイントが作用しているか、波紋のあるメッシュがクリップでスケールされている可能性があります。</translation>
    </message>
    <message>
        <source>Set Spring</source>
        <translation>スプリングを設定</translation>
    </message>
    <message>
        <source>Makes joints swing after their animation in every clip, or changes how they do.</source>
        <translation>すべてのクリップでジョイントがアニメーションに遅れて揺れるようにするか、揺れ方を変更します。</translation>
    </message>
    <message>
        <source>With the joints under them</source>
        <translation>下位のジョイントも含める</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尻尾</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>耳</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>髪</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>マント</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>触角</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>硬さ</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation>角度制限</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>“%1” cannot follow itself.</source>
        <translation>「%1」を自身に追従させることはできません。</translation>
    </message>
    <message>
        <source>“%1” has no such constraint.</source>
        <translation>「%1」に該当するコンストレイントはありません。</translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation>エイムを追加</translation>
    </message>
    <message>
        <source>Makes a node point at another, or at a new control in front of it.</source>
        <translation>ノードを別のノード、または前方に追加する新しいコントローラーに向けます。</translation>
    </message>
    <message>
        <source>Target; none adds a control</source>
        <translation>ターゲット (未指定ならコントローラーを追加)</translation>
    </message>
    <message>
        <source>The node&apos;s own axis that points</source>
        <translation>ターゲットに向けるローカル軸</translation>
    </message>
    <message>
        <source>Share Rotation</source>
        <translation>回転を分配</translation>
    </message>
    <message>
        <source>Makes a joint, such as a twist bone, turn by a part of another&apos;s turn.</source>
        <translation>ツイストボーンなどのジョイントを、別のジョイントの回転の一定割合だけ回転させます。</translation>
    </message>
    <message>
        <source>The joint that it follows</source>
        <translation>追従先のジョイント</translation>
    </message>
    <message>
        <source>Share; below 0 turns against it</source>
        <translation>分配率 (0未満は逆回転)</translation>
    </message>
    <message>
        <source>Only the twist about the bone</source>
        <translation>ボーン軸回りのねじれのみ</translation>
    </message>
    <message>
        <source>Switch Parent</source>
        <translation>親を切り替え</translation>
    </message>
    <message>
        <source>From a time on, makes a node follow another node or the world, without a jump.</source>
        <translation>指定した時間以降、位置を飛ばさずにノードを別のノードまたはワールドに追従させます。</translation>
    </message>
    <message>
        <source>What it follows; none is the world</source>
        <translation>追従先 (未指定ならワールド)</translation>
    </message>
    <message>
        <source>Key Constraint</source>
        <translation>コンストレイントにキーを設定</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定項目</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IKブレンド</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>フットロール</translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation>エイムのウェイト</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Remove Constraint</source>
        <translation>コンストレイントを削除</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>エイム</translation>
    </message>
    <message>
        <source>Other parents</source>
        <translation>切り替え先の親</translation>
    </message>
    <message>
        <source>“%1” is no part of an IK chain.</source>
        <translation>「%1」はIKチェーンに含まれていません。</translation>
    </message>
    <message>
        <source>“%1” is already in the IK chain of “%2”.</source>
        <translation>「%1」はすでに「%2」のIKチェーンに含まれています。</translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation>IKを追加</translation>
    </message>
    <message>
        <source>Gives a hand or a foot a target and a pole, with a foot roll for a leg; or the end of any other chain a target.</source>
        <translation>手や足にターゲットとポールを追加し、脚にはフットロールも追加します。その他のチェーンでは末端にターゲットを追加します。</translation>
    </message>
    <message>
        <source>Hands, feet or other ends</source>
        <translation>手、足、その他の末端</translation>
    </message>
    <message>
        <source>Joints that bend; 0 finds the limb</source>
        <translation>曲げるジョイント数 (0は手足を自動検出)</translation>
    </message>
    <message>
        <source>Clip to turn it on in, keeping the motion</source>
        <translation>モーションを保ってIKをオンにするクリップ</translation>
    </message>
    <message>
        <source>Change IK</source>
        <translation>IKを変更</translation>
    </message>
    <message>
        <source>Changes how an IK chain is solved.</source>
        <translation>IKチェーンの計算方法を変更します。</translation>
    </message>
    <message>
        <source>A control or joint of the chain</source>
        <translation>チェーンのコントローラーまたはジョイント</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>Two bones</source>
        <translation>2ボーン</translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation>減衰最小二乗法</translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation>ヤコビアン転置法</translation>
    </message>
    <message>
        <source>The end turns with the target</source>
        <translation>末端をターゲットと一緒に回転</translation>
    </message>
    <message>
        <source>Share of the reach that is eased into</source>
        <translation>到達距離のうち動きを緩める割合</translation>
    </message>
    <message>
        <source>The chain of “%1” does not have two bones.</source>
        <translation>「%1」のチェーンはボーンが2本ではありません。</translation>
    </message>
    <message>
        <source>Switch IK and FK</source>
        <translation>IK/FKを切り替え</translation>
    </message>
    <message>
        <source>Keys a limb over to IK or to FK at a time, with its controls and joints matched so that nothing moves.</source>
        <translation>指定した時間に手足をIKまたはFKに切り替えるキーを設定します。ポーズが変わらないよう、コントローラーとジョイントを一致させます。</translation>
    </message>
    <message>
        <source>To IK rather than to FK</source>
        <translation>FKではなくIKに切り替える</translation>
    </message>
    <message>
        <source>Remove IK</source>
        <translation>IKを削除</translation>
    </message>
    <message>
        <source>Deletes a chain&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation>チェーンのコントローラーによる動きをジョイント自身のキーにベイクしてから、コントローラーを削除します。</translation>
    </message>
    <message>
        <source>Bake the motion into the joints</source>
        <translation>モーションをジョイントにベイク</translation>
    </message>
    <message>
        <source>“%1” is a clip, not a layer. Name a layer as Clip/Layer.</source>
        <translation>「%1」はレイヤーではなくクリップです。レイヤーは「クリップ/レイヤー」の形式で指定してください。</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>Adds an empty layer on top of a clip, for keys that correct or replace its motion.</source>
        <translation>モーションを補正または置換するキー用に、空のレイヤーをクリップの一番上に追加します。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>レイヤーを変更</translation>
    </message>
    <message>
        <source>Changes a layer&apos;s name, mode, weight or place, or mutes it.</source>
        <translation>レイヤーの名前、モード、ウェイト、順序を変更するか、ミュートします。</translation>
    </message>
    <message>
        <source>Layer, as Clip/Layer</source>
        <translation>レイヤー (クリップ/レイヤーの形式)</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Places to move up</source>
        <translation>上へ移動する段数</translation>
    </message>
    <message>
        <source>Mask Layer</source>
        <translation>レイヤーをマスク</translation>
    </message>
    <message>
        <source>Lets a layer act only on the given nodes or, for none, on all.</source>
        <translation>レイヤーを指定したノードにのみ作用させます。未指定の場合はすべてのノードに作用します。</translation>
    </message>
    <message>
        <source>Merge Layer Down</source>
        <translation>レイヤーを下と結合</translation>
    </message>
    <message>
        <source>Merges a layer into the one under it, or into the clip&apos;s own keys, keeping the motion.</source>
        <translation>モーションを保ったまま、レイヤーを下のレイヤーまたはクリップ自身のキーに結合します。</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>Deletes a layer with its keys.</source>
        <translation>レイヤーをキーとともに削除します。</translation>
    </message>
    <message>
        <source>IK holds “%1”. Move its target or pole, or switch the limb to FK.</source>
        <translation>「%1」はIKで制御されています。ターゲットかポールを動かすか、FKに切り替えてください。</translation>
    </message>
    <message>
        <source>This changes a pose or keys, not the rest pose.</source>
        <translation>この操作の対象はポーズまたはキーで、レストポーズは変更できません。</translation>
    </message>
    <message>
        <source>There is no saved pose named “%1”.</source>
        <translation>「%1」という名前の保存済みポーズはありません。</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>ポーズを貼り付け</translation>
    </message>
    <message>
        <source>Gives nodes, or their twins on the other side, these offsets, turns and scales.</source>
        <translation>ノード、または反対側にある対のノードに、これらのオフセット、回転、スケールを適用します。</translation>
    </message>
    <message>
        <source>Each node&apos;s offset</source>
        <translation>各ノードのオフセット</translation>
    </message>
    <message>
        <source>Each node&apos;s turn, in the order XYZ</source>
        <translation>各ノードの回転 (XYZ順)</translation>
    </message>
    <message>
        <source>Each node&apos;s scale</source>
        <translation>各ノードのスケール</translation>
    </message>
    <message>
        <source>Each node&apos;s foot roll</source>
        <translation>各ノードのフットロール</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation>ポーズを保存</translation>
    </message>
    <message>
        <source>Adds the pose of the given nodes, or of every joint and control, to the pose library.</source>
        <translation>指定したノード、またはすべてのジョイントとコントローラーのポーズを、ポーズライブラリに追加します。</translation>
    </message>
    <message>
        <source>There is no joint to save the pose of.</source>
        <translation>ポーズを保存するジョイントがありません。</translation>
    </message>
    <message>
        <source>Apply Pose</source>
        <translation>ポーズを適用</translation>
    </message>
    <message>
        <source>Blends a pose from the library into the present one.</source>
        <translation>ライブラリのポーズを現在のポーズにブレンドします。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Only these nodes</source>
        <translation>これらのノードのみ</translation>
    </message>
    <message>
        <source>Rename Pose</source>
        <translation>ポーズ名を変更</translation>
    </message>
    <message>
        <source>Renames a pose in the library.</source>
        <translation>ライブラリのポーズの名前を変更します。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Delete Pose</source>
        <translation>ポーズを削除</translation>
    </message>
    <message>
        <source>Removes a pose from the library.</source>
        <translation>ライブラリからポーズを削除します。</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>ブレイクダウン</translation>
    </message>
    <message>
        <source>Poses each node a share of the way from its previous key to its next.</source>
        <translation>各ノードを、前のキーから次のキーまでの指定した割合のポーズにします。</translation>
    </message>
    <message>
        <source>A breakdown needs a key before this frame and a key after it.</source>
        <translation>ブレイクダウンには、このフレームの前後両方にキーが必要です。</translation>
    </message>
    <message>
        <source>Drag Joint</source>
        <translation>ジョイントをドラッグ</translation>
    </message>
    <message>
        <source>Bends the joints above each node, within their limits, to bring it to a place in the world.</source>
        <translation>各ノードの上位のジョイントを制限の範囲内で曲げ、ノードをワールド内の指定位置に動かします。</translation>
    </message>
    <message>
        <source>Where each goes</source>
        <translation>各ノードの移動先</translation>
    </message>
    <message>
        <source>Joints that bend; 0 goes up to the branch</source>
        <translation>曲げるジョイント数 (0は分岐点まで)</translation>
    </message>
    <message>
        <source>Keep each node&apos;s orientation</source>
        <translation>各ノードの向きを維持</translation>
    </message>
    <message>
        <source>Give one position for each node, and each node once.</source>
        <translation>位置はノードごとに1つ指定し、同じノードは重複させないでください。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Makes joints, such as feet, stay where they are while the body is posed: their limbs bend instead.</source>
        <translation>体にポーズを付けている間、足などのジョイントをその場に留めます。代わりに腕や脚が曲がります。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>A key there would not show: its layer is muted or masked, or another overrides it.</source>
        <translation>そこにキーを設定しても反映されません。レイヤーがミュートまたはマスクされているか、別のレイヤーに上書きされています。</translation>
    </message>
    <message>
        <source>“%1” is a layer, and this needs a whole clip.</source>
        <translation>「%1」はレイヤーです。この操作にはクリップ全体が必要です。</translation>
    </message>
    <message>
        <source>Choose Library Clips</source>
        <translation>ライブラリのクリップを選択</translation>
    </message>
    <message>
        <source>Chooses the clips that new motion is made from.</source>
        <translation>新しいモーションの素材となるクリップを選択します。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Every clip</source>
        <translation>すべてのクリップ</translation>
    </message>
    <message>
        <source>Tune Motion Library</source>
        <translation>モーションライブラリを調整</translation>
    </message>
    <message>
        <source>Changes how the motion graph and motion matching use the library.</source>
        <translation>モーショングラフとモーションマッチングでのライブラリの使い方を変更します。</translation>
    </message>
    <message>
        <source>Add mirrored copies</source>
        <translation>ミラーコピーを追加</translation>
    </message>
    <message>
        <source>Greatest difference at a transition, in leg lengths</source>
        <translation>遷移時の差の上限 (脚の長さが単位)</translation>
    </message>
    <message>
        <source>How far matching looks ahead</source>
        <translation>マッチングの先読み時間</translation>
    </message>
    <message>
        <source>Turning added to the takes in a second</source>
        <translation>テイクに加える1秒あたりの旋回量</translation>
    </message>
    <message>
        <source>Weight of foot positions</source>
        <translation>足の位置の重み</translation>
    </message>
    <message>
        <source>Weight of foot velocities</source>
        <translation>足の速度の重み</translation>
    </message>
    <message>
        <source>Weight of hip velocity</source>
        <translation>腰の速度の重み</translation>
    </message>
    <message>
        <source>Weight of future positions</source>
        <translation>予測位置の重み</translation>
    </message>
    <message>
        <source>Weight of future headings</source>
        <translation>予測方向の重み</translation>
    </message>
    <message>
        <source>Forbid or Allow Transition</source>
        <translation>遷移を禁止/許可</translation>
    </message>
    <message>
        <source>Keeps the motion graph from going from one moment of a take to another, or allows it again.</source>
        <translation>モーショングラフでテイクのある時点から別の時点へ遷移することを禁止するか、再び許可します。</translation>
    </message>
    <message>
        <source>Clip that it leaves</source>
        <translation>遷移元のクリップ</translation>
    </message>
    <message>
        <source>Time at which it leaves</source>
        <translation>遷移元の時間</translation>
    </message>
    <message>
        <source>It leaves the mirrored copy</source>
        <translation>遷移元はミラーコピー</translation>
    </message>
    <message>
        <source>Clip that it enters</source>
        <translation>遷移先のクリップ</translation>
    </message>
    <message>
        <source>Time at which it enters</source>
        <translation>遷移先の時間</translation>
    </message>
    <message>
        <source>It enters the mirrored copy</source>
        <translation>遷移先はミラーコピー</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Edit Path</source>
        <translation>パスを編集</translation>
    </message>
    <message>
        <source>Sets the path on the floor that new motion follows, or whose points it visits.</source>
        <translation>新しいモーションがたどる、または点を巡る床の上のパスを設定します。</translation>
    </message>
    <message>
        <source>A curve, not straight lines</source>
        <translation>直線ではなく曲線にする</translation>
    </message>
    <message>
        <source>Edit Wanted Poses</source>
        <translation>目標ポーズを編集</translation>
    </message>
    <message>
        <source>Sets the poses that new motion passes through, each a moment of any clip.</source>
        <translation>新しいモーションが経由するポーズを設定します。各ポーズには任意のクリップの任意の時点を指定できます。</translation>
    </message>
    <message>
        <source>Clip of each pose</source>
        <translation>各ポーズのクリップ</translation>
    </message>
    <message>
        <source>Time of each pose in its clip</source>
        <translation>元のクリップでの各ポーズの時間</translation>
    </message>
    <message>
        <source>Time of each pose in the new clip</source>
        <translation>新しいクリップでの各ポーズの時間</translation>
    </message>
    <message>
        <source>Each pose needs a clip and a time, but there are %1 clips, %2 times and %3 arrivals.</source>
        <translation>各ポーズにはクリップと時間が必要ですが、クリップが%1個、時間が%2個、到達時間が%3個あります。</translation>
    </message>
    <message>
        <source>Pose %1 is wanted at %2 s, which is not after the pose before it.</source>
        <translation>ポーズ%1の到達時間 (%2秒) が、前のポーズより後になっていません。</translation>
    </message>
    <message>
        <source>No take has such a pose. Add one that does.</source>
        <translation>このようなポーズを含むテイクがありません。該当するテイクを追加してください。</translation>
    </message>
    <message>
        <source>A take has it, but in a dead end of the graph. Raise the threshold, or add takes that lead to it and on from it.</source>
        <translation>このポーズを含むテイクはありますが、グラフの行き止まりにあります。しきい値を上げるか、その前後につながるテイクを追加してください。</translation>
    </message>
    <message>
        <source>The transitions around it are too rough. Lower the threshold, or add takes.</source>
        <translation>前後の遷移が粗すぎます。しきい値を下げるか、テイクを追加してください。</translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from the pose before, and %2 s to the next.</source>
        <translation>テイクにこのポーズはありますが、その時間には到達できません。前のポーズから%1秒、次のポーズまで%2秒必要です。</translation>
    </message>
    <message>
        <source>The takes have it, but not at that time: they need %1 s from pose %2 to pose %3.</source>
        <translation>テイクにこのポーズはありますが、その時間には到達できません。ポーズ%2からポーズ%3まで%1秒必要です。</translation>
    </message>
    <message>
        <source>Pass Through Poses</source>
        <translation>ポーズを経由</translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that passes through the wanted poses in order.</source>
        <translation>モーショングラフから、目標ポーズを順に経由するクリップを作成します。</translation>
    </message>
    <message>
        <source>Reach each at its time</source>
        <translation>各ポーズに指定時間で到達</translation>
    </message>
    <message>
        <source>Add at least two poses to pass through first.</source>
        <translation>先に経由するポーズを2つ以上追加してください。</translation>
    </message>
    <message>
        <source>The graph has no motion at all that fits between the poses&apos; times. Set them further apart, or add takes.</source>
        <translation>ポーズ間の時間に収まるモーションがグラフにありません。間隔を広げるか、テイクを追加してください。</translation>
    </message>
    <message>
        <source>Pose %1 cannot be reached: at %2 s the best attempt&apos;s joints are %3 m off. %4</source>
        <translation>ポーズ%1に到達できません。最良の結果でも、%2秒の時点でジョイントが%3 mずれます。%4</translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and its joints come within %3 m of every pose.</source>
        <translation>「%1」の長さは%2秒で、どのポーズでもジョイントのずれは%3 m以内です。</translation>
    </message>
    <message>
        <source>No take keeps up %1 m/s; the nearest is %2 m/s. Add takes at that speed, or change it.</source>
        <translation>%1 m/sを維持するテイクがありません。最も近いのは%2 m/sです。その速度のテイクを追加するか、速度を変更してください。</translation>
    </message>
    <message>
        <source>It turns left by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation>パスは1秒で左に%1°曲がりますが、%2 m/sでのテイクの旋回は最大%3°です。より急な旋回のテイクを追加するか、曲がり方を緩くするか、旋回補正を増やしてください。</translation>
    </message>
    <message>
        <source>It turns right by %1° in a second, and at %2 m/s the takes turn by at most %3°. Add sharper turns, widen the bend or allow more steering.</source>
        <translation>パスは1秒で右に%1°曲がりますが、%2 m/sでのテイクの旋回は最大%3°です。より急な旋回のテイクを追加するか、曲がり方を緩くするか、旋回補正を増やしてください。</translation>
    </message>
    <message>
        <source>The graph does not join such takes closely enough. Raise the threshold, or add takes.</source>
        <translation>グラフ内で該当するテイク同士が十分につながっていません。しきい値を上げるか、テイクを追加してください。</translation>
    </message>
    <message>
        <source>Such takes do not follow each other closely enough. Add takes, or look further ahead.</source>
        <translation>該当するテイク同士が十分につながりません。テイクを追加するか、先読みを長くしてください。</translation>
    </message>
    <message>
        <source>Follow Path</source>
        <translation>パスをたどる</translation>
    </message>
    <message>
        <source>Makes a clip from the motion library that follows the path at its speed.</source>
        <translation>モーションライブラリから、指定の速度でパスをたどるクリップを作成します。</translation>
    </message>
    <message>
        <source>Motion matching</source>
        <translation>モーションマッチング</translation>
    </message>
    <message>
        <source>Motion graph</source>
        <translation>モーショングラフ</translation>
    </message>
    <message>
        <source>“%1” takes %2 s. It is %3 m from the path on average, and misses it by at most %4 m.</source>
        <translation>「%1」の長さは%2秒です。パスからのずれは平均%3 m、最大%4 mです。</translation>
    </message>
    <message>
        <source>The takes cannot follow this path: the best attempt misses it by %1 m, %2 m from its start, and takes %3 s for %4 s. %5</source>
        <translation>テイクではこのパスをたどれません。最良の結果でも始点から%2 mの地点で%1 mずれ、目標の%4秒に対して%3秒かかります。%5</translation>
    </message>
    <message>
        <source>Visit Places</source>
        <translation>地点を巡る</translation>
    </message>
    <message>
        <source>Makes a clip from the motion graph that visits the path&apos;s points in order, by any way.</source>
        <translation>モーショングラフから、経路は問わずパスの点を順に巡るクリップを作成します。</translation>
    </message>
    <message>
        <source>How near counts as there</source>
        <translation>到達とみなす距離</translation>
    </message>
    <message>
        <source>“%1” takes %2 s, and comes within %3 m of every place.</source>
        <translation>「%1」の長さは%2秒で、すべての地点の%3 m以内を通ります。</translation>
    </message>
    <message>
        <source>The takes cannot reach every place: the best attempt misses place %1 by %2 m. At %3 m/s they turn by at most %4° a second to the left and %5° to the right. Add turns, raise the threshold or allow more steering.</source>
        <translation>テイクでは到達できない地点があります。最良の結果でも地点%1から%2 mずれます。%3 m/sでの旋回は、1秒あたり最大で左に%4°、右に%5°です。旋回のテイクを追加するか、しきい値を上げるか、旋回補正を増やしてください。</translation>
    </message>
    <message>
        <source>Record Drive</source>
        <translation>操縦を記録</translation>
    </message>
    <message>
        <source>Makes a clip by motion matching from a player&apos;s controls: velocities, each held for a time.</source>
        <translation>プレイヤーの操作 (速度とその継続時間の並び) から、モーションマッチングでクリップを作成します。</translation>
    </message>
    <message>
        <source>Wanted velocities</source>
        <translation>目標速度</translation>
    </message>
    <message>
        <source>How long each is held</source>
        <translation>各速度の継続時間</translation>
    </message>
    <message>
        <source>Start of the recording</source>
        <translation>記録の開始時点</translation>
    </message>
    <message>
        <source>Each velocity needs a duration, but there are %1 velocities and %2 durations.</source>
        <translation>各速度には継続時間が必要ですが、速度が%1個、継続時間が%2個あります。</translation>
    </message>
    <message>
        <source>A recording lasts from one frame to %1 s, and this one would last %2 s.</source>
        <translation>記録できる長さは1フレームから%1秒までですが、この記録は%2秒になります。</translation>
    </message>
    <message>
        <source>The library has no usable transition at a threshold of %1 leg lengths. The best loop needs %2: raise the threshold, or add takes that repeat a stride.</source>
        <translation>しきい値%1 (脚の長さが単位) では、ライブラリに使用できる遷移がありません。最良のループには%2が必要です。しきい値を上げるか、歩行周期を繰り返すテイクを追加してください。</translation>
    </message>
    <message>
        <source>The library has no usable transition, because all that close a loop are forbidden. Allow some again, or add takes.</source>
        <translation>ループを作る遷移がすべて禁止されているため、ライブラリに使用できる遷移がありません。一部を許可するか、テイクを追加してください。</translation>
    </message>
    <message>
        <source>The library has no usable transition: no take comes back to within %1 leg lengths of an earlier pose with the same feet planted. Add takes that hold a whole stride or more.</source>
        <translation>ライブラリに使用できる遷移がありません。同じ足が接地した状態で、以前のポーズとの差が脚の長さの%1倍以内に戻るテイクがありません。歩行周期を1回以上含むテイクを追加してください。</translation>
    </message>
    <message>
        <source>Fail rather than keep a best attempt</source>
        <translation>最良の結果を残さずエラーにする</translation>
    </message>
    <message>
        <source>The ripples of “%1” need more than %2 morph targets to stay within %3 m. Raise the tolerance or the damping.</source>
        <translation>「%1」の波紋を誤差%3 m以内に収めるには、%2個を超えるモーフターゲットが必要です。許容誤差または減衰を上げてください。</translation>
    </message>
    <message>
        <source>The character has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation>キャラクターで次のジョイントを特定できません: %1。ジョイントマップで指定してください。</translation>
    </message>
    <message>
        <source>The take has no joints that are known to be: %1. Give them in the joint map.</source>
        <translation>テイクで次のジョイントを特定できません: %1。ジョイントマップで指定してください。</translation>
    </message>
    <message>
        <source>The character lies down at rest. Open it again and give its up axis.</source>
        <translation>レストポーズでキャラクターが横たわっています。開き直して上方向の軸を指定してください。</translation>
    </message>
    <message>
        <source>The take has nothing like the chains that end in: %1. Pair the joints in the joint map.</source>
        <translation>次を末端とするチェーンに相当するものがテイクにありません: %1。ジョイントマップでジョイントを対応付けてください。</translation>
    </message>
    <message>
        <source>The character has no skeleton. Build one first, or use Auto-rig.</source>
        <translation>キャラクターにスケルトンがありません。先に作成するか、「自動リグ」を使用してください。</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いたときの状態</translation>
    </message>
    <message>
        <source>Joint&apos;s position</source>
        <translation>ジョイントの位置</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Towards the next key</source>
        <translation>次のキーへの割合</translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation>レシピを実行</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>選択に追加</translation>
    </message>
    <message>
        <source>Take from the selection</source>
        <translation>選択から除外</translation>
    </message>
    <message>
        <source>Fox, ready to rig</source>
        <translation>キツネ（リグ作成前）</translation>
    </message>
    <message>
        <source>A character with no skeleton, for you to rig, bind, animate and export.</source>
        <translation>スケルトンのないキャラクターです。リグの作成、バインド、アニメート、エクスポートを試せます。</translation>
    </message>
    <message>
        <source>Fox, animated</source>
        <translation>キツネ（アニメーション付き）</translation>
    </message>
    <message>
        <source>The same character with IK feet, a spring tail and three clips.</source>
        <translation>同じキャラクターに、IKの足、スプリングの尻尾、3つのクリップを加えたものです。</translation>
    </message>
    <message>
        <source>Arm and ball</source>
        <translation>アームとボール</translation>
    </message>
    <message>
        <source>A two-link arm on a table picks up a ball and bounces it into a tray.</source>
        <translation>テーブル上の2リンクのアームがボールを拾い、バウンドさせてトレイに入れます。</translation>
    </message>
    <message>
        <source>There is no sample “%1”. The samples are: %2.</source>
        <translation>サンプル「%1」はありません。使用できるサンプル: %2。</translation>
    </message>
    <message>
        <source>Index %1 is outside “%2”, whose length is %3.</source>
        <translation>インデックス %1 は「%2」(長さ %3) の範囲外です。</translation>
    </message>
    <message>
        <source>The time is not a number.</source>
        <translation>時間が数値ではありません。</translation>
    </message>
    <message>
        <source>There is no option named “%1” here.</source>
        <translation>「%1」という名前のオプションはここにはありません。</translation>
    </message>
    <message>
        <source>The take “%1” has keys out of order, which were dropped.</source>
        <translation>テイク「%1」に順序の正しくないキーがあったため、除外しました。</translation>
    </message>
    <message>
        <source>The take “%1” has tangent velocities, which were ignored.</source>
        <translation>テイク「%1」の接線の速度は無視しました。</translation>
    </message>
    <message>
        <source>The take “%1” has a bias on automatic tangents, which was ignored.</source>
        <translation>テイク「%1」の自動接線のバイアスは無視しました。</translation>
    </message>
    <message>
        <source>The take “%1” has mirrored or counted extrapolation, which became a plain cycle.</source>
        <translation>テイク「%1」のミラーまたは回数指定の外挿は、通常のサイクルに変換しました。</translation>
    </message>
    <message>
        <source>Write only these clips</source>
        <translation>これらのクリップのみ書き出す</translation>
    </message>
    <message>
        <source>The imported skeleton is the project&apos;s at another size or facing, and was made to match.</source>
        <translation>インポートしたスケルトンはプロジェクトのものとサイズまたは向きだけが異なるため、合わせました。</translation>
    </message>
    <message>
        <source>Hidden and unselected too</source>
        <translation>非表示と未選択の部分も対象</translation>
    </message>
    <message>
        <source>Unreal takes root motion only from a root bone, and these clips travel on the hips: %1.</source>
        <translation>Unrealはルートボーンからのみルートモーションを取得しますが、次のクリップは腰で移動します：%1。</translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation>「%1」というコマンドはありません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>Standard output cannot be written, so the results are incomplete.</source>
        <translation>標準出力に書き込めないため、結果は不完全です。</translation>
    </message>
    <message>
        <source>“%1” would replace one of the inputs. Choose another name or folder.</source>
        <translation>「%1」は入力ファイルを上書きしてしまいます。別の名前かフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>“%1” is also a file of “%2”. Rename one of them, or convert them into separate folders.</source>
        <translation>「%1」は「%2」のファイルでもあります。どちらかの名前を変えるか、別々のフォルダーに変換してください。</translation>
    </message>
    <message>
        <source>“%1” lies outside the project&apos;s folder and was not written by Sinew, so it was left alone. To replace it, give it as OUT.</source>
        <translation>「%1」はプロジェクトのフォルダーの外にあり、Sinew が書いたものではないため変更しませんでした。上書きするには OUT に指定してください。</translation>
    </message>
    <message>
        <source>Encoding of the takes&apos; text, such as shift_jis; else UTF-8</source>
        <translation>テイクの文字コード（shift_jis など）。指定がなければ UTF-8</translation>
    </message>
    <message>
        <source>Wrote “%1”.</source>
        <translation>「%1」を書き出しました。</translation>
    </message>
    <message>
        <source>The imported project&apos;s springs (%1) were added, and swing in every clip.</source>
        <translation>インポートしたプロジェクトのスプリング（%1）を追加しました。すべてのクリップで揺れます。</translation>
    </message>
    <message>
        <source>The painted vertices of “%1” do not fit its mesh.</source>
        <translation>「%1」のペイント済み頂点がメッシュと一致しません。</translation>
    </message>
    <message>
        <source>The file refers to “%1”, which it lacks; what needs that was dropped.</source>
        <translation>ファイルは「%1」を参照していますが、含まれていません。それを必要とするものは省きました。</translation>
    </message>
    <message>
        <source>The morph targets of “%1” were dropped, since Assimp cannot read them from Collada. To keep them, export the model as glTF or FBX.</source>
        <translation>Assimp は Collada のモーフターゲットを読めないため、「%1」のものは省きました。残すにはモデルを glTF か FBX でエクスポートしてください。</translation>
    </message>
    <message>
        <source>A mesh takes its positions from “%1”, which the file lacks. Export it again, as glTF or FBX if you can.</source>
        <translation>メッシュが位置を「%1」から取っていますが、ファイルに含まれていません。できれば glTF か FBX でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The material file “%1” was left out. %2</source>
        <translation>マテリアルファイル「%1」は省きました。%2</translation>
    </message>
    <message>
        <source>The previous version of “%1” is kept as “%2”.</source>
        <translation>「%1」の前のバージョンは「%2」として残してあります。</translation>
    </message>
    <message>
        <source>“%1” was an input, and has been replaced. It is kept as “%2”.</source>
        <translation>入力ファイルだった「%1」を上書きしました。元のファイルは「%2」として残してあります。</translation>
    </message>
    <message>
        <source>“%1” was not written by Sinew, and has been replaced. It is kept as “%2”.</source>
        <translation>Sinew が書いたものではない「%1」を上書きしました。元のファイルは「%2」として残してあります。</translation>
    </message>
    <message>
        <source>The name “%1” is not %2 text. Give the file&apos;s encoding with --encoding, such as windows-1252, shift_jis or gbk.</source>
        <translation>名前「%1」は %2 のテキストではありません。--encoding でファイルの文字コード（windows-1252、shift_jis、gbk など）を指定してください。</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”. Usual ones are utf-8, windows-1252, shift_jis and gbk.</source>
        <translation>「%1」という文字コードはありません。一般的なものは utf-8、windows-1252、shift_jis、gbk です。</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>「%1」は UTF-8 のテキストではありません。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The group “%1” was removed, and its extras that clash with those of “%2” were left out.</source>
        <translation>グループ「%1」を削除し、「%2」と競合する extras は省きました。</translation>
    </message>
    <message>
        <source>Slow what moves fastest there, or raise the tolerance if this error will not show.</source>
        <translation>そこで最も速く動くものを遅くするか、この誤差が目立たなければ許容誤差を上げてください。</translation>
    </message>
    <message>
        <source>The vertices that follow “%1” were given to a new joint, “%2”, so that root motion leaves them in place.</source>
        <translation>ルートモーションで動かないように、「%1」に従う頂点を新しいジョイント「%2」に割り当てました。</translation>
    </message>
    <message>
        <source>“%1” is a skin under an animated transform. Only its joints move it, as in game engines.</source>
        <translation>「%1」はアニメーションするトランスフォームの下にあるスキンです。ゲームエンジンと同じく、ジョイントだけで動きます。</translation>
    </message>
    <message>
        <source>The material variants of “%1” were left out, since FBX has no place for them.</source>
        <translation>FBX には格納できないため、「%1」のマテリアルバリアントは省きました。</translation>
    </message>
    <message>
        <source>The extras of the primitives of “%1” were left out, since FBX has no place for them.</source>
        <translation>FBX には格納できないため、「%1」のプリミティブの extras は省きました。</translation>
    </message>
    <message>
        <source>The attribute %1 of “%2” was left out, since %3 has no place for it.</source>
        <translation>%3 には格納できないため、「%2」の属性 %1 は省きました。</translation>
    </message>
    <message>
        <source>“%1” was bound in another pose than the other meshes, so it follows bones of its own, such as “%2”.</source>
        <translation>「%1」は他のメッシュと異なるポーズでバインドされているため、「%2」などの専用のボーンに従います。</translation>
    </message>
    <message>
        <source>“%1” was bound with an uneven scale, which readers of FBX play in ways of their own. The receipt does not cover that. Remove the joints&apos; scale first.</source>
        <translation>「%1」は不均一なスケールでバインドされており、FBX の読み込み側によって再生が異なります。レポートには含まれません。先にジョイントのスケールを取り除いてください。</translation>
    </message>
    <message>
        <source>“%1” states no unit. One unit was taken as %2 m, which makes it %3 m tall. If that is wrong, give the unit with --unit.</source>
        <translation>「%1」には単位の指定がありません。1 単位を %2 m としたので、高さは %3 m です。違う場合は --unit で単位を指定してください。</translation>
    </message>
    <message>
        <source>“%1” seems to lie on its back. If Z is up in it, give --up +z.</source>
        <translation>「%1」は横たわっているようです。Z が上方向なら --up +z を指定してください。</translation>
    </message>
    <message>
        <source>“%1” states its own unit, so the one given was not used. To change its size, use Height and Facing (the operation “stand”).</source>
        <translation>「%1」には単位の指定があるため、指定された単位は使いませんでした。大きさを変えるには「高さと向き」（操作「stand」）を使ってください。</translation>
    </message>
    <message>
        <source>Only the file&apos;s main scene was read. It has all the nodes that the others have.</source>
        <translation>ファイルのメインシーンだけを読み込みました。他のシーンのノードはすべて含まれています。</translation>
    </message>
    <message>
        <source>“%1” is the name of a project or a model. Give the motion database a name of its own, such as one that ends in .smdb.</source>
        <translation>「%1」はプロジェクトかモデルの名前です。モーションデータベースには .smdb で終わる名前など、別の名前を付けてください。</translation>
    </message>
    <message>
        <source>The texture “%1” of “%2” was left out, since OBJ has no place for it.</source>
        <translation>OBJ には格納できないため、「%2」のテクスチャ「%1」は省きました。</translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder, so “%2” was taken in its place. To read it, name it or its folder with --allow-path.</source>
        <translation>「%1」はモデルのフォルダーの外にあるため、代わりに「%2」を使いました。読み込むには --allow-path でそのファイルかフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>“%1” lies outside the model&apos;s folder. To read it, name it or its folder with --allow-path.</source>
        <translation>「%1」はモデルのフォルダーの外にあります。読み込むには --allow-path でそのファイルかフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The pose that is not keyed, on “%1” and %2 more, was left out. Key it in a clip, or keep it in a project or an OBJ.</source>
        <translation>「%1」ほか %2 個のキーのないポーズは省きました。クリップでキーを打つか、プロジェクトか OBJ に保存してください。</translation>
    </message>
    <message>
        <source>Makes meshes follow the skeleton, replacing their weights but for locked joints and painted or unselected vertices.</source>
        <translation>メッシュをスケルトンに従わせ、ロックしたジョイントとペイント済み・未選択の頂点以外のウェイトを置き換えます。</translation>
    </message>
    <message>
        <source>Keep painted weights</source>
        <translation>ペイントしたウェイトを保持</translation>
    </message>
    <message>
        <source>Gives a clip another frame rate, with a linear key on every frame. It plays at the same speed, but a loop is stretched to the nearest whole frame.</source>
        <translation>クリップのフレームレートを変え、各フレームにリニアのキーを置きます。再生速度は同じですが、ループは最も近い整数フレームに伸縮します。</translation>
    </message>
    <message>
        <source>“%1” was %2 frames long at that rate, and now loops in %3.</source>
        <translation>「%1」はそのレートで %2 フレームでしたが、%3 フレームでループするようになりました。</translation>
    </message>
    <message>
        <source>The skin that follows “%1” stays behind where the hips travel: %2. Stop that joint from taking skin weight, and bind again.</source>
        <translation>腰が移動すると、「%1」に従うスキンが取り残されます：%2。そのジョイントがウェイトを持たないようにして、バインドし直してください。</translation>
    </message>
    <message>
        <source>“%1” fails the export check. %2</source>
        <translation>「%1」はエクスポートのチェックに合格しません。%2</translation>
    </message>
    <message>
        <source>Encoding of its text, such as shift_jis; else UTF-8</source>
        <translation>文字コード（shift_jis など）。指定がなければ UTF-8</translation>
    </message>
    <message>
        <source>Files or folders outside the model&apos;s own that its textures and data may come from</source>
        <translation>テクスチャやデータの読み込みを許可する、モデルのフォルダー外のファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>Point a childless parent&apos;s Y axis at it, unless that is oriented, bound or keyed</source>
        <translation>子のない親の Y 軸をこちらに向ける（方向設定・バインド・キー済みの場合を除く）</translation>
    </message>
    <message>
        <source>Makes a clip play backwards within its range. Its throws and pokes are baked first.</source>
        <translation>クリップを範囲内で逆再生にします。投げと突きは先にベイクされます。</translation>
    </message>
    <message>
        <source>The weights that “%1” came with were replaced. To keep some, lock their joints or select the vertices to bind.</source>
        <translation>「%1」に元からあったウェイトを置き換えました。一部を残すには、そのジョイントをロックするか、バインドする頂点を選択してください。</translation>
    </message>
    <message>
        <source>The painted vertices of “%1” (%2) kept their weights. Turn off “Keep painted weights” to bind those too.</source>
        <translation>「%1」のペイント済み頂点（%2）はウェイトを保持しました。これらもバインドするには「ペイントしたウェイトを保持」をオフにしてください。</translation>
    </message>
    <message>
        <source>“%1” has IK already.</source>
        <translation>「%1」にはすでに IK があります。</translation>
    </message>
    <message>
        <source>Each node&apos;s IK blend, 0 or 1; none means as in the clip</source>
        <translation>各ノードの IK ブレンド（0 か 1）。指定がなければクリップのまま</translation>
    </message>
    <message>
        <source>Give one offset, turn, scale, roll and blend for each node, or none at all.</source>
        <translation>オフセット、回転、スケール、ロール、ブレンドは各ノードに 1 つずつ指定するか、まったく指定しないでください。</translation>
    </message>
    <message>
        <source>Position; none is the parent&apos;s</source>
        <translation>位置。指定がなければ親の位置</translation>
    </message>
    <message>
        <source>It is a link to another of the files to write.</source>
        <translation>書き出す別のファイルへのリンクです。</translation>
    </message>
    <message>
        <source>No file was changed, because “%1” failed. %2</source>
        <translation>「%1」で失敗したため、どのファイルも変更していません。%2</translation>
    </message>
    <message>
        <source>The export set “%1” has no file yet, and was passed over.</source>
        <translation>エクスポートセット「%1」はファイルが未指定のため、スキップしました。</translation>
    </message>
    <message>
        <source>Write only this export set</source>
        <translation>このエクスポートセットのみを書き出す</translation>
    </message>
    <message>
        <source>It has no character.</source>
        <translation>キャラクターがありません。</translation>
    </message>
    <message>
        <source>The character “%1” is damaged.</source>
        <translation>キャラクター「%1」が破損しています。</translation>
    </message>
    <message>
        <source>In “%1”, at frame %2: %3</source>
        <translation>「%1」のフレーム %2: %3</translation>
    </message>
    <message>
        <source>There is no character with the id %1.</source>
        <translation>ID が %1 のキャラクターはありません。</translation>
    </message>
    <message>
        <source>The export sets are damaged.</source>
        <translation>エクスポートセットが破損しています。</translation>
    </message>
    <message>
        <source>The node “%1” is of a character or a part that is not there.</source>
        <translation>ノード「%1」は存在しないキャラクターまたは部位に属しています。</translation>
    </message>
    <message>
        <source>That is as Blender plays it: straight from key to key, with %1 keys a second.</source>
        <translation>これはBlenderでの再生（毎秒%1キー、キー間は直線）に基づく値です。</translation>
    </message>
    <message>
        <source>The character hangs from another&apos;s joint, so it has no root of its own.</source>
        <translation>このキャラクターは別のキャラクターのジョイントの下にあるため、固有のルートがありません。</translation>
    </message>
    <message>
        <source>“%1” is scaled unevenly, so Godot is set to keep the joints&apos; axes. Clips may then not fit other humanoids.</source>
        <translation>「%1」のスケールが不均等なため、Godotではジョイントの軸を維持する設定にしました。クリップが他のヒューマノイドに合わない場合があります。</translation>
    </message>
    <message>
        <source>“%1” is scaled unevenly, and Godot is set to turn the joints&apos; axes. The receipt does not cover that.</source>
        <translation>「%1」のスケールが不均等ですが、Godotはジョイントの軸を変更する設定です。レポートにその影響は含まれません。</translation>
    </message>
    <message>
        <source>It does not import the file as a scene.</source>
        <translation>ファイルをシーンとしてインポートする設定ではありません。</translation>
    </message>
    <message>
        <source>Godot is set to compress the clips of “%1”. The receipt does not cover that.</source>
        <translation>Godotは「%1」のクリップを圧縮する設定です。レポートにその影響は含まれません。</translation>
    </message>
    <message>
        <source>“%1” has another import script in Godot. For its events and root motion, make that extend “%2” and call its _post_import.</source>
        <translation>「%1」にはGodotで別のインポートスクリプトが設定されています。イベントとルートモーションを使うには、そのスクリプトで「%2」を継承し、_post_importを呼び出してください。</translation>
    </message>
    <message>
        <source>“%1” was left alone, so Godot may not play what the receipt says. %2</source>
        <translation>「%1」は変更しなかったため、Godotでの再生がレポートと異なる場合があります。%2</translation>
    </message>
    <message>
        <source>That is as Godot 4.6 plays it, with import settings that sample it %1 times a second.</source>
        <translation>これは、毎秒%1回サンプリングするインポート設定でのGodot 4.6の再生に基づく値です。</translation>
    </message>
    <message>
        <source>No humanoid was found, so the skeleton is exported as any other.</source>
        <translation>ヒューマノイドが見つからないため、通常のスケルトンとしてエクスポートします。</translation>
    </message>
    <message>
        <source>Only a humanoid that is renamed for Unreal takes the mannequin&apos;s axes.</source>
        <translation>マネキンの軸に合わせられるのは、Unreal用に名前を変更したヒューマノイドのみです。</translation>
    </message>
    <message>
        <source>The loop “%1” lasts %2 s in the file, which is a whole number of frames.</source>
        <translation>ループ「%1」は、フレーム数が整数になるよう、ファイルでは%2秒になります。</translation>
    </message>
    <message>
        <source>the engine&apos;s sampling on frames</source>
        <translation>エンジンによるフレーム単位のサンプリング</translation>
    </message>
    <message>
        <source>the precision of the engine&apos;s weights</source>
        <translation>エンジンのウェイトの精度</translation>
    </message>
    <message>
        <source>uneven scale, which the engine passes on without shear</source>
        <translation>エンジンがシアーなしで継承する不均等なスケール</translation>
    </message>
    <message>
        <source>Bake more frames a second, or raise the tolerance if this error will not show.</source>
        <translation>ベイクするフレームレートを上げるか、この誤差が目立たない場合は許容誤差を上げてください。</translation>
    </message>
    <message>
        <source>The engine can do no better, so raise the tolerance.</source>
        <translation>これがエンジンの限界のため、許容誤差を上げてください。</translation>
    </message>
    <message>
        <source>Give the squash and stretch joints of its own.</source>
        <translation>スクワッシュ＆ストレッチに専用のジョイントを割り当ててください。</translation>
    </message>
    <message>
        <source>Remove the uneven scale that the skeleton has at rest.</source>
        <translation>スケルトンのレストポーズにある不均等なスケールを除去してください。</translation>
    </message>
    <message>
        <source>That is as Unity&apos;s manual says it is imported, at %1 frames a second and with no compression. Unity was not run.</source>
        <translation>これはUnityのマニュアルに記載のインポート（毎秒%1フレーム、圧縮なし）に基づく値です。Unityでは実行していません。</translation>
    </message>
    <message>
        <source>That is as Unreal&apos;s source says it is imported, at %1 frames a second and before compression. Unreal was not run.</source>
        <translation>これはUnrealのソースコードによるインポート（毎秒%1フレーム、圧縮前）に基づく値です。Unrealでは実行していません。</translation>
    </message>
    <message>
        <source>No import settings were written. The receipt holds only once you have made them.</source>
        <translation>インポート設定は書き出していません。レポートの値は、同じ設定を行った場合にのみ有効です。</translation>
    </message>
    <message>
        <source>Meshes were left out, %1 in all, such as “%2”.</source>
        <translation>「%2」など、計%1個のメッシュを除外しました。</translation>
    </message>
    <message>
        <source>What %1 does to an FBX file is not in the receipt, and it gets no import settings. Name the file .glb.</source>
        <translation>%1がFBXファイルに行う処理はレポートに含まれず、インポート設定も書き出されません。拡張子を.glbにしてください。</translation>
    </message>
    <message>
        <source>Line %1 cannot be read.</source>
        <translation>%1行目を読み取れません。</translation>
    </message>
    <message>
        <source>“%1” scales “%2” unevenly. %3 cannot shear the joints under it, so the skin plays about %4 mm off.</source>
        <translation>「%1」は「%2」を不均等にスケールします。%3はその下のジョイントをシアーできないため、スキンが約%4 mmずれます。</translation>
    </message>
    <message>
        <source>Give It Joints of Its Own</source>
        <translation>専用ジョイントを割り当てる</translation>
    </message>
    <message>
        <source>The file would hold %1 characters as one skeleton, with changed names. Export each alone.</source>
        <translation>%1 体のキャラクターが 1 つのスケルトンとして、名前を変えて書き出されます。1 体ずつエクスポートしてください。</translation>
    </message>
    <message>
        <source>Export Only “%1”</source>
        <translation>「%1」のみエクスポート</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Isolate Squash and Stretch</source>
        <translation>スクワッシュ＆ストレッチを分離</translation>
    </message>
    <message>
        <source>Moves each joint&apos;s uneven scale keys and its skin to a new joint under it, so that nothing shears. The joints below keep their paths.</source>
        <translation>シアーが生じないよう、各ジョイントの不均等なスケールキーとスキンを、その下の新しいジョイントに移します。下位のジョイントの軌道は変わりません。</translation>
    </message>
    <message>
        <source>No clip scales a joint with children unevenly.</source>
        <translation>子を持つジョイントを不均等にスケールするクリップはありません。</translation>
    </message>
    <message>
        <source>The squash and stretch is now on new joints such as “%1”, %2 in all.</source>
        <translation>スクワッシュ＆ストレッチを「%1」など計%2個の新しいジョイントに移しました。</translation>
    </message>
    <message>
        <source>Give a humanoid renamed for Unreal the mannequin&apos;s axes</source>
        <translation>Unreal用に名前を変更したヒューマノイドをマネキンの軸に合わせる</translation>
    </message>
    <message>
        <source>Have Godot or Unity import a humanoid as one</source>
        <translation>GodotやUnityでヒューマノイドとしてインポートさせる</translation>
    </message>
    <message>
        <source>Write the importer&apos;s settings beside the model</source>
        <translation>インポーターの設定をモデルの隣に書き出す</translation>
    </message>
    <message>
        <source>Put the meshes in each clip&apos;s file too</source>
        <translation>各クリップのファイルにもメッシュを含める</translation>
    </message>
    <message>
        <source>Write only these characters</source>
        <translation>これらのキャラクターのみ書き出す</translation>
    </message>
    <message>
        <source>Leave out these meshes</source>
        <translation>これらのメッシュを除外</translation>
    </message>
    <message>
        <source>The export set “%1” writes “%2” already. Choose another file.</source>
        <translation>エクスポートセット「%1」がすでに「%2」に書き出します。別のファイルを選択してください。</translation>
    </message>
    <message>
        <source>Changes one of the project&apos;s export sets. What is left out stays as it is.</source>
        <translation>プロジェクトのエクスポートセットを変更します。省略した項目は変わりません。</translation>
    </message>
    <message>
        <source>The characters to export</source>
        <translation>エクスポートするキャラクター</translation>
    </message>
    <message>
        <source>Export every character</source>
        <translation>すべてのキャラクターをエクスポート</translation>
    </message>
    <message>
        <source>Meshes to export</source>
        <translation>エクスポートするメッシュ</translation>
    </message>
    <message>
        <source>Meshes to leave out</source>
        <translation>除外するメッシュ</translation>
    </message>
    <message>
        <source>The set to change, which becomes the current one</source>
        <translation>変更するセット（現在のセットになります）</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Add Export Set</source>
        <translation>エクスポートセットを追加</translation>
    </message>
    <message>
        <source>Adds an export set with the current one&apos;s choices and no hidden meshes, and makes it the current one.</source>
        <translation>現在のセットの設定を引き継ぎ、非表示のメッシュを除いたエクスポートセットを追加して、現在のセットにします。</translation>
    </message>
    <message>
        <source>Delete Export Set</source>
        <translation>エクスポートセットを削除</translation>
    </message>
    <message>
        <source>Deletes an export set. The files that it wrote stay.</source>
        <translation>エクスポートセットを削除します。書き出したファイルは残ります。</translation>
    </message>
    <message>
        <source>The set; else the current one</source>
        <translation>セット（省略時は現在のセット）</translation>
    </message>
    <message>
        <source>A project keeps at least one export set.</source>
        <translation>プロジェクトには最低1つのエクスポートセットが必要です。</translation>
    </message>
    <message>
        <source>Change Root Motion</source>
        <translation>ルートモーションを変更</translation>
    </message>
    <message>
        <source>Chooses what an export does with one clip&apos;s travel, height and heading.</source>
        <translation>クリップの移動、高さ、向きをエクスポートでどう扱うかを選択します。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>There is no export set named “%1”.</source>
        <translation>「%1」という名前のエクスポートセットはありません。</translation>
    </message>
    <message>
        <source>character name or id</source>
        <translation>キャラクターの名前または ID</translation>
    </message>
    <message>
        <source>list of character names or ids</source>
        <translation>キャラクターの名前または ID のリスト</translation>
    </message>
    <message>
        <source>Character, if there are several</source>
        <translation>キャラクター (複数ある場合)</translation>
    </message>
    <message>
        <source>Changes the name, time, length or value of an event.</source>
        <translation>イベントの名前、時間、長さ、値を変更します。</translation>
    </message>
    <message>
        <source>Remove the value</source>
        <translation>値を削除</translation>
    </message>
    <message>
        <source>The pose is another character&apos;s, and “%1” has no joints of the same names.</source>
        <translation>このポーズは別のキャラクターのもので、「%1」に同名のジョイントがありません。</translation>
    </message>
    <message>
        <source>Several characters have a node named “%1”. Say whose is meant, as in “%2”.</source>
        <translation>複数のキャラクターに「%1」というノードがあります。「%2」のように指定してください。</translation>
    </message>
    <message>
        <source>There are several characters: %1. Choose one with --character.</source>
        <translation>キャラクターが複数あります: %1。--character で選んでください。</translation>
    </message>
    <message>
        <source>There is no character named “%1”, only: %2.</source>
        <translation>「%1」というキャラクターはありません。あるのは次のものです: %2。</translation>
    </message>
    <message>
        <source>Gives each joint a new child, at its tip or straight on from the bone before it.</source>
        <translation>各ジョイントの先端、または手前のボーンの延長上に新しい子を追加します。</translation>
    </message>
    <message>
        <source>The part “%1” cannot have a joint with the role “%2”.</source>
        <translation>部位「%1」には役割「%2」のジョイントを置けません。</translation>
    </message>
    <message>
        <source>Set Part</source>
        <translation>部位を設定</translation>
    </message>
    <message>
        <source>Says which part of the body joints are in, and what they do there. What is left out stays as it is.</source>
        <translation>ジョイントが属する部位とその役割を指定します。省略した項目は変わりません。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>左右</translation>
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
        <translation>中央</translation>
    </message>
    <message>
        <source>Which of its kind, from the front</source>
        <translation>同じ種類のうち前から何番目か</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Only one joint of a part can have the role “%1”.</source>
        <translation>役割「%1」を持てるジョイントは部位ごとに 1 つだけです。</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>左右を入れ替え</translation>
    </message>
    <message>
        <source>Takes every left part for a right one and the reverse, for a character that was taken to face the wrong way. Names stay.</source>
        <translation>向きが逆に認識されたキャラクターの左右の部位を入れ替えます。名前は変わりません。</translation>
    </message>
    <message>
        <source>Recognise Parts</source>
        <translation>部位を認識</translation>
    </message>
    <message>
        <source>Finds the parts afresh from the joints&apos; names and places, and drops any corrections.</source>
        <translation>ジョイントの名前と位置から部位を認識し直し、修正内容を破棄します。</translation>
    </message>
    <message>
        <source>Move Tip</source>
        <translation>先端を移動</translation>
    </message>
    <message>
        <source>Sets where the last bone of a chain, or a head, ends. Binding goes by it, and it is never exported.</source>
        <translation>チェーン末端のボーンや頭が終わる位置を設定します。バインドに使われ、エクスポートはされません。</translation>
    </message>
    <message>
        <source>Position; none is the far end of its skin</source>
        <translation>位置 (未指定ならスキンの遠端)</translation>
    </message>
    <message>
        <source>“%1” has no tip of its own. Only a head and the last bone of a chain do.</source>
        <translation>「%1」には固有の先端がありません。先端を持つのは頭とチェーン末端のボーンだけです。</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translation>キャラクター名を変更</translation>
    </message>
    <message>
        <source>Gives a character another name, by which scripts and exports choose it.</source>
        <translation>キャラクターの名前を変更します。スクリプトとエクスポートはこの名前で選びます。</translation>
    </message>
    <message>
        <source>Another character is named “%1”.</source>
        <translation>「%1」という名前のキャラクターが既にあります。</translation>
    </message>
    <message>
        <source>Give to Character</source>
        <translation>キャラクターに割り当て</translation>
    </message>
    <message>
        <source>Makes nodes, with all under them and the meshes that they move, part of the character of this name. A new name makes a new character.</source>
        <translation>ノードを、その下位と動かすメッシュごと、この名前のキャラクターに割り当てます。新しい名前なら新しいキャラクターを作成します。</translation>
    </message>
    <message>
        <source>The character&apos;s name</source>
        <translation>キャラクターの名前</translation>
    </message>
    <message>
        <source>“%1” is bound, and stays with its skeleton. Unbind it, or choose the skeleton too.</source>
        <translation>「%1」はバインド済みのためスケルトンから離せません。バインドを解除するか、スケルトンも選んでください。</translation>
    </message>
    <message>
        <source>Everything, as another character</source>
        <translation>すべて (別のキャラクターとして)</translation>
    </message>
    <message>
        <source>Clips and clothes for a character that is there</source>
        <translation>既存キャラクター用のクリップと衣装</translation>
    </message>
    <message>
        <source>“%1” has no skeleton, so its meshes were not bound.</source>
        <translation>「%1」にはスケルトンがないため、メッシュはバインドされませんでした。</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>背骨</translation>
    </message>
    <message>
        <source>Neck and head</source>
        <translation>首と頭</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>腕</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>Fin</source>
        <translation>ひれ</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>顎</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>小道具</translation>
    </message>
    <message>
        <source>Plain joint</source>
        <translation>通常のジョイント</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>腰</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Girdle</source>
        <translation>肩帯・腰帯</translation>
    </message>
    <message>
        <source>Shoulder or hip</source>
        <translation>肩・股関節</translation>
    </message>
    <message>
        <source>Elbow or knee</source>
        <translation>肘・膝</translation>
    </message>
    <message>
        <source>Wrist or ankle</source>
        <translation>手首・足首</translation>
    </message>
    <message>
        <source>Toes</source>
        <translation>つま先</translation>
    </message>
    <message>
        <source>Thumb</source>
        <translation>親指</translation>
    </message>
    <message>
        <source>Index finger</source>
        <translation>人差し指</translation>
    </message>
    <message>
        <source>Middle finger</source>
        <translation>中指</translation>
    </message>
    <message>
        <source>Ring finger</source>
        <translation>薬指</translation>
    </message>
    <message>
        <source>Little finger</source>
        <translation>小指</translation>
    </message>
    <message>
        <source>Twist joint</source>
        <translation>ツイストジョイント</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>補助</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1 (左)</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1 (右)</translation>
    </message>
    <message>
        <source>A snapshot of the weights of “%1” has no name of its own.</source>
        <translation>「%1」のウェイトのスナップショットに固有の名前がありません。</translation>
    </message>
    <message>
        <source>There is no snapshot of the weights. Take one first.</source>
        <translation>ウェイトのスナップショットがありません。先に作成してください。</translation>
    </message>
    <message>
        <source>There is no snapshot named “%1”.</source>
        <translation>「%1」という名前のスナップショットはありません。</translation>
    </message>
    <message>
        <source>“%1” moves skin that is far from its bone. Check its tip and its part, or paint it.</source>
        <translation>「%1」がボーンから離れたスキンを動かします。先端とパーツを確認するか、ペイントしてください。</translation>
    </message>
    <message>
        <source>The skin pulls apart when “%1” bends. Check where the joint is, or smooth its weights.</source>
        <translation>「%1」を曲げるとスキンが引き裂かれます。ジョイントの位置を確認するか、ウェイトをスムーズにしてください。</translation>
    </message>
    <message>
        <source>The tip of “%1” seems to lie in another part, so binding passed it over.</source>
        <translation>「%1」の先端は別のパーツ内にあるようなので、バインドでは使いませんでした。</translation>
    </message>
    <message>
        <source>“%1” has no separate eyeball around it, so it moves nothing. Paint its weights.</source>
        <translation>「%1」の周りに独立した眼球がないため、何も動かしません。ウェイトをペイントしてください。</translation>
    </message>
    <message>
        <source>%1: seams open</source>
        <translation>%1：継ぎ目が開く</translation>
    </message>
    <message>
        <source>%1: stray weights</source>
        <translation>%1：離れたウェイト</translation>
    </message>
    <message>
        <source>%1: the skin stretches</source>
        <translation>%1：スキンが伸びる</translation>
    </message>
    <message>
        <source>%1: the skin collapses</source>
        <translation>%1：スキンがつぶれる</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>スナップショット</translation>
    </message>
    <message>
        <source>What the snapshot brush paints back in</source>
        <translation>スナップショットブラシが塗り戻すもの</translation>
    </message>
    <message>
        <source>The earlier weights are in the snapshot “%1”.</source>
        <translation>以前のウェイトはスナップショット「%1」にあります。</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>スナップショットを作成</translation>
    </message>
    <message>
        <source>Keeps a character&apos;s weights under a name, to compare, blend or brush back in later.</source>
        <translation>キャラクターのウェイトに名前を付けて保存し、後で比較、ブレンド、塗り戻しができるようにします。</translation>
    </message>
    <message>
        <source>Restore Weights</source>
        <translation>ウェイトを復元</translation>
    </message>
    <message>
        <source>Blends a snapshot&apos;s weights back in, on the selected vertices or on all.</source>
        <translation>スナップショットのウェイトを、選択した頂点またはすべての頂点にブレンドして戻します。</translation>
    </message>
    <message>
        <source>Select Differences</source>
        <translation>差分を選択</translation>
    </message>
    <message>
        <source>Selects the vertices whose weights differ from a snapshot&apos;s, and says by how much.</source>
        <translation>スナップショットとウェイトが異なる頂点を選択し、差の大きさを示します。</translation>
    </message>
    <message>
        <source>Another snapshot; none means the present weights</source>
        <translation>別のスナップショット（なしの場合は現在のウェイト）</translation>
    </message>
    <message>
        <source>Least difference</source>
        <translation>最小の差</translation>
    </message>
    <message>
        <source>Vertices that differ from “%1”: %2. The most that one differs is %3% of its weight.</source>
        <translation>「%1」と異なる頂点：%2。最大の差はウェイトの%3%です。</translation>
    </message>
    <message>
        <source>Rename Snapshot</source>
        <translation>スナップショット名を変更</translation>
    </message>
    <message>
        <source>Gives a snapshot of weights another name.</source>
        <translation>ウェイトのスナップショットに別の名前を付けます。</translation>
    </message>
    <message>
        <source>Another snapshot is named “%1”.</source>
        <translation>「%1」という名前のスナップショットがすでにあります。</translation>
    </message>
    <message>
        <source>Delete Snapshot</source>
        <translation>スナップショットを削除</translation>
    </message>
    <message>
        <source>Removes a snapshot. The present weights stay.</source>
        <translation>スナップショットを削除します。現在のウェイトは変わりません。</translation>
    </message>
    <message>
        <source>“%1” is nowhere near the mesh that it takes weights from, or faces another way. It has those of the nearest places.</source>
        <translation>「%1」はウェイトの転送元のメッシュから離れているか、向きが異なります。最も近い位置のウェイトを使いました。</translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes, the weights of a bound mesh where they lie near it and face the same way, and fills the rest smoothly.</source>
        <translation>服などのメッシュに、近くて向きが同じ箇所ではバインド済みメッシュのウェイトを与え、残りを滑らかに補間します。</translation>
    </message>
    <message>
        <source>Copy within</source>
        <translation>コピーする距離</translation>
    </message>
    <message>
        <source>Facing may differ by</source>
        <translation>向きの許容差</translation>
    </message>
    <message>
        <source>Fingers on each hand, with the thumb</source>
        <translation>片手の指の数 (親指を含む)</translation>
    </message>
    <message>
        <source>Twist joints along each long bone of a limb</source>
        <translation>手足の長いボーン 1 本あたりのツイストジョイント数</translation>
    </message>
    <message>
        <source>Not found in the mesh: %1. Check the template and that the character stands upright, or put the parts onto the limbs yourself.</source>
        <translation>メッシュ内に見つかりません: %1。テンプレートと、キャラクターが直立していることを確認するか、部位を手動で手足に配置してください。</translation>
    </message>
    <message>
        <source>%1 of %2 legs</source>
        <translation>脚 %2 本のうち %1 本</translation>
    </message>
    <message>
        <source>wings</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>%1: one of its two long bones is several times the other. Move the joint between them.</source>
        <translation>%1: 2 本の長いボーンの一方が他方の数倍あります。間のジョイントを移動してください。</translation>
    </message>
    <message>
        <source>%1: it is much shorter than its twin. Check where both begin and end.</source>
        <translation>%1: 反対側よりかなり短くなっています。両方の始点と終点を確認してください。</translation>
    </message>
    <message>
        <source>%1: its bones run outside the body. Move its joints, or remove it.</source>
        <translation>%1: ボーンが体の外を通っています。ジョイントを移動するか、部位を削除してください。</translation>
    </message>
    <message>
        <source>What sticks out to %1,%2,%3 has no bone. If it should bend, add a part there.</source>
        <translation>%1,%2,%3 まで突き出た部分にボーンがありません。曲げる場合はそこに部位を追加してください。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽</translation>
    </message>
    <message>
        <source>Tentacle</source>
        <translation>触手</translation>
    </message>
    <message>
        <source>Plantigrade</source>
        <translation>蹠行</translation>
    </message>
    <message>
        <source>Digitigrade</source>
        <translation>趾行</translation>
    </message>
    <message>
        <source>Sprawled</source>
        <translation>張り出し</translation>
    </message>
    <message>
        <source>The part “%1” must begin with its type, such as spine, leg or tail.</source>
        <translation>部位「%1」は spine、leg、tail などの種類で始める必要があります。</translation>
    </message>
    <message>
        <source>In the part “%1”, “%2” is no side, stance or point X,Y,Z.</source>
        <translation>部位「%1」の「%2」は、左右、立ち方、点 X,Y,Z のいずれでもありません。</translation>
    </message>
    <message>
        <source>The part “%1” takes %2 to %3 points: its joints and then its tip.</source>
        <translation>部位「%1」には %2〜%3 個の点 (ジョイントと先端) が必要です。</translation>
    </message>
    <message>
        <source>A jaw or an eye needs a head. Add that first.</source>
        <translation>顎や目には頭が必要です。先に追加してください。</translation>
    </message>
    <message>
        <source>A feather needs a wing. Add that first.</source>
        <translation>羽には翼が必要です。先に追加してください。</translation>
    </message>
    <message>
        <source>A skeleton has one spine, from which the other parts hang. Only its joints can change.</source>
        <translation>スケルトンの背骨は 1 本で、他の部位はそこにつながります。変更できるのはジョイントだけです。</translation>
    </message>
    <message>
        <source>There is a bone at that place already. Choose one farther out on the limb.</source>
        <translation>その位置にはすでにボーンがあります。もっと先端寄りを選んでください。</translation>
    </message>
    <message>
        <source>“%1” has no skeleton to give controls to. Use Auto-Rig first.</source>
        <translation>「%1」にはコントローラーを付けるスケルトンがありません。先に自動リグを使ってください。</translation>
    </message>
    <message>
        <source>“%1” stays on FK in “%2”, since IK cannot play its motion there. It may go beyond its joints&apos; limits.</source>
        <translation>IKでは動きを再現できないため、「%1」は「%2」でFKのままです。ジョイントの制限を超えている可能性があります。</translation>
    </message>
    <message>
        <source>That cycle needs legs. If it has some, give them that part on the Parts page; else try swim or slither.</source>
        <translation>このサイクルには脚が必要です。脚があれば部位ページで指定し、なければ泳ぎか蛇行を試してください。</translation>
    </message>
    <message>
        <source>That cycle needs a spine or a tail of three joints or more.</source>
        <translation>このサイクルには3ジョイント以上の背骨か尾が必要です。</translation>
    </message>
    <message>
        <source>Flying needs wings. If it has some, give them that part on the Parts page.</source>
        <translation>飛行には翼が必要です。翼があれば部位ページで指定してください。</translation>
    </message>
    <message>
        <source>A character&apos;s settings for retargeting are damaged.</source>
        <translation>キャラクターのリターゲット設定が壊れています。</translation>
    </message>
    <message>
        <source>A driver is damaged, or names a node that is missing.</source>
        <translation>ドライバーが壊れているか、存在しないノードを指しています。</translation>
    </message>
    <message>
        <source>The selection set “%1” names a node that is missing.</source>
        <translation>選択セット「%1」が存在しないノードを指しています。</translation>
    </message>
    <message>
        <source>The snapshots of the weights were carried over to the new joints.</source>
        <translation>ウェイトのスナップショットを新しいジョイントに引き継ぎました。</translation>
    </message>
    <message>
        <source>Swing of %1</source>
        <translation>%1のスイング</translation>
    </message>
    <message>
        <source>Twist of %1</source>
        <translation>%1のツイスト</translation>
    </message>
    <message>
        <source>Pose of %1</source>
        <translation>%1のポーズ</translation>
    </message>
    <message>
        <source>Position of %1</source>
        <translation>%1の位置</translation>
    </message>
    <message>
        <source>Turn of %1</source>
        <translation>%1の回転</translation>
    </message>
    <message>
        <source>Scale of %1</source>
        <translation>%1のスケール</translation>
    </message>
    <message>
        <source>“%1” is too large to shape. Check the scales above it.</source>
        <translation>「%1」は大きすぎて変形できません。上位のスケールを確認してください。</translation>
    </message>
    <message>
        <source>“%1” has no shape named “%2”.</source>
        <translation>「%1」に「%2」という形状はありません。</translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning, which game engines lack. With new weights and %2 helper joints it strays from that by at most %3% of its size in hard poses, instead of %4%.</source>
        <translation>「%1」はゲームエンジンにないデュアルクォータニオンスキニングを使っています。新しいウェイトと %2 個の補助ジョイントにより、厳しいポーズでのずれは最大でサイズの %4% から %3% になりました。</translation>
    </message>
    <message>
        <source>“%1” has no skin to improve. Bind first.</source>
        <translation>「%1」には改善できるスキンがありません。先にバインドしてください。</translation>
    </message>
    <message>
        <source>“%1” has %2 helper joints and %3 corrective shapes. In hard poses its flesh loses %4% of its thickness instead of %5%, and gains %6% instead of %7%.</source>
        <translation>「%1」の補助ジョイントは %2 個、補正シェイプは %3 個です。厳しいポーズでの太さの減少は %5% から %4% に、増加は %7% から %6% になりました。</translation>
    </message>
    <message>
        <source>“%1” uses dual quaternion skinning, and is skinned linearly instead. %2</source>
        <translation>「%1」はデュアルクォータニオンスキニングを使っていますが、代わりに線形で変形します。%2</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings.</source>
        <translation>%1行目のセルが見出しより多くなっています。</translation>
    </message>
    <message>
        <source>It needs a row of the shapes&apos; names, and rows of numbers under it.</source>
        <translation>形状名の行と、その下に数値の行が必要です。</translation>
    </message>
    <message>
        <source>Two columns are headed “%1”.</source>
        <translation>「%1」という見出しの列が2つあります。</translation>
    </message>
    <message>
        <source>“%1” in row %2, under “%3”, is not a number.</source>
        <translation>%2行目の「%3」列にある「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>Row %1 is earlier than the one before it.</source>
        <translation>%1行目の時刻が前の行より早くなっています。</translation>
    </message>
    <message>
        <source>Its times span more than a day. Head a column of milliseconds “ms”.</source>
        <translation>時刻の範囲が1日を超えています。ミリ秒の列には「ms」という見出しを付けてください。</translation>
    </message>
    <message>
        <source>Arm space, which is remembered</source>
        <translation>腕の開き（記憶されます）</translation>
    </message>
    <message>
        <source>How far each foot goes outwards, which is remembered</source>
        <translation>各足を外へ出す量（記憶されます）</translation>
    </message>
    <message>
        <source>The saved pose that answers to a take&apos;s standing pose, which is remembered</source>
        <translation>テイクの立ちポーズに対応する保存ポーズ（記憶されます）</translation>
    </message>
    <message>
        <source>Go back to the bind pose</source>
        <translation>バインドポーズに戻す</translation>
    </message>
    <message>
        <source>Clear Limbs</source>
        <translation>手足のめり込みを除去</translation>
    </message>
    <message>
        <source>Keeps a person&apos;s arms out of the body, the legs out of each other and the soles on the floor, by as little as it takes.</source>
        <translation>最小限の修正で、腕を体の外に、脚を互いの外に、足裏を床の上に保ちます。</translation>
    </message>
    <message>
        <source>More arm space</source>
        <translation>腕をさらに開く</translation>
    </message>
    <message>
        <source>A wider stance</source>
        <translation>足幅をさらに広げる</translation>
    </message>
    <message>
        <source>Clearing limbs needs a person with a skin, and “%1” is not one.</source>
        <translation>めり込みの除去にはスキンのある人型が必要ですが、「%1」は該当しません。</translation>
    </message>
    <message>
        <source>In “%1” the character is %2 times its size at rest. Its skins were bound at another scale than its joints have.</source>
        <translation>「%1」ではキャラクターがレスト時の%2倍の大きさです。スキンがジョイントと異なるスケールでバインドされています。</translation>
    </message>
    <message>
        <source>In “%1” the character goes backwards, and the take does not. Use Swap Left and Right on the Parts page, and retarget again.</source>
        <translation>「%1」ではテイクと違ってキャラクターが後ろ向きに進みます。部位ページの「左右を入れ替え」を使い、やり直してください。</translation>
    </message>
    <message>
        <source>In “%1” the joint “%2” is left behind. Pair it in the joint map, or give it a parent that moves.</source>
        <translation>「%1」でジョイント「%2」が取り残されます。ジョイントマップで対応付けるか、動く親を付けてください。</translation>
    </message>
    <message>
        <source>“%1” jumps near frame %2, and its take does not. Check the joint map and the contacts there.</source>
        <translation>「%1」はフレーム%2付近で跳びますが、テイクは跳びません。ジョイントマップとその位置の接地を確認してください。</translation>
    </message>
    <message>
        <source>Keep limbs out of the body</source>
        <translation>手足を体にめり込ませない</translation>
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
        <translation>スキンのずれの許容量。大きいほどキーが減ります</translation>
    </message>
    <message>
        <source>Create Controls</source>
        <translation>コントローラーを作成</translation>
    </message>
    <message>
        <source>Builds an animator&apos;s rig from the character&apos;s parts, and puts its clips onto it.</source>
        <translation>部位からアニメーション用のリグを作り、クリップをそこへ移します。</translation>
    </message>
    <message>
        <source>Clips that are there play as</source>
        <translation>既存クリップの再生方式</translation>
    </message>
    <message>
        <source>Bake to IK or FK</source>
        <translation>IKまたはFKにベイク</translation>
    </message>
    <message>
        <source>Hands limbs over to their IK controls or their joints, in whole clips or a range, keyed to play the same.</source>
        <translation>クリップ全体または範囲で、同じ動きのまま手足をIKコントローラーかジョイントに引き継ぎます。</translation>
    </message>
    <message>
        <source>Clips; none is all</source>
        <translation>クリップ（指定なしはすべて）</translation>
    </message>
    <message>
        <source>A control or joint of each limb; none is all</source>
        <translation>各手足のコントローラーかジョイント（指定なしはすべて）</translation>
    </message>
    <message>
        <source>There is no IK chain to bake. Use Create Controls or Add IK first.</source>
        <translation>ベイクするIKチェーンがありません。先にコントローラーを作成するかIKを追加してください。</translation>
    </message>
    <message>
        <source>That range is no part of “%1”.</source>
        <translation>その範囲は「%1」に含まれません。</translation>
    </message>
    <message>
        <source>Bake and Remove Controls</source>
        <translation>ベイクしてコントローラーを削除</translation>
    </message>
    <message>
        <source>Deletes the character&apos;s controls, after baking what they do into the joints&apos; own keys.</source>
        <translation>動きをジョイントのキーにベイクしてから、コントローラーを削除します。</translation>
    </message>
    <message>
        <source>“%1” has no controls.</source>
        <translation>「%1」にはコントローラーがありません。</translation>
    </message>
    <message>
        <source>Change Control Shape</source>
        <translation>コントローラーの形を変更</translation>
    </message>
    <message>
        <source>Gives nodes an outline to take hold of, changes it or removes it.</source>
        <translation>ノードをつかむための輪郭を追加、変更、削除します。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>コンパス</translation>
    </message>
    <message>
        <source>Centre, from the node</source>
        <translation>中心（ノードから）</translation>
    </message>
    <message>
        <source>Colour, as red, green and blue</source>
        <translation>色（赤、緑、青）</translation>
    </message>
    <message>
        <source>Go back to its side&apos;s colour</source>
        <translation>左右の色に戻す</translation>
    </message>
    <message>
        <source>Lock Channels</source>
        <translation>チャンネルをロック</translation>
    </message>
    <message>
        <source>Keeps posing by hand from moving, turning or scaling nodes.</source>
        <translation>手動のポーズ付けでノードが移動、回転、拡大縮小しないようにします。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Save Selection</source>
        <translation>選択を保存</translation>
    </message>
    <message>
        <source>Keeps some nodes as a set that one click selects.</source>
        <translation>ノードを、1クリックで選択できるセットとして保存します。</translation>
    </message>
    <message>
        <source>Delete Selection Set</source>
        <translation>選択セットを削除</translation>
    </message>
    <message>
        <source>Forgets a selection set. Its nodes stay.</source>
        <translation>選択セットを削除します。ノードは残ります。</translation>
    </message>
    <message>
        <source>There is no selection set named “%1”.</source>
        <translation>「%1」という選択セットはありません。</translation>
    </message>
    <message>
        <source>Add Swinging Chains</source>
        <translation>揺れるチェーンを追加</translation>
    </message>
    <message>
        <source>Lays chains of joints through hair, a skirt or a cape, weights it to them, and gives them springs and the body colliders.</source>
        <translation>髪、スカート、マントにジョイントのチェーンを通してウェイトを付け、チェーンにスプリング、体にコライダーを追加します。</translation>
    </message>
    <message>
        <source>Meshes; none means the selected vertices</source>
        <translation>メッシュ（指定なしは選択した頂点）</translation>
    </message>
    <message>
        <source>Chains; 0 means as many as suit it</source>
        <translation>チェーン数（0 は自動）</translation>
    </message>
    <message>
        <source>Joints in each</source>
        <translation>各チェーンのジョイント数</translation>
    </message>
    <message>
        <source>Fit colliders to the body</source>
        <translation>体にコライダーを合わせる</translation>
    </message>
    <message>
        <source>Select the hair, skirt or cape first: its mesh, or its vertices.</source>
        <translation>先に髪、スカート、マントのメッシュか頂点を選択してください。</translation>
    </message>
    <message>
        <source>That is the whole character. Select only the piece that should swing.</source>
        <translation>キャラクター全体が選択されています。揺らす部分だけを選択してください。</translation>
    </message>
    <message>
        <source>The piece is neither slender nor hanging, so no chain can be laid through it.</source>
        <translation>この部分は細長くも垂れ下がってもいないため、チェーンを通せません。</translation>
    </message>
    <message>
        <source>Chains added: %1, with %2 joints each.</source>
        <translation>追加したチェーン: %1（各 %2 ジョイント）。</translation>
    </message>
    <message>
        <source>Keys a number of a constraint, such as an IK blend, a foot roll in degrees or a hand&apos;s curl.</source>
        <translation>IKブレンド、フットロール（度）、手のカールなど、コンストレイントの値にキーを打ちます。</translation>
    </message>
    <message>
        <source>The IK target, or the node that aims, shares or curls</source>
        <translation>IKターゲット、またはエイム・分配・カールを持つノード</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>フットバンク</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>ストレッチ</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>カール</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>スプレッド</translation>
    </message>
    <message>
        <source>Clip; none sets an aim, a share or a stretch for all</source>
        <translation>クリップ（指定なしはエイム・分配・ストレッチを全体に設定）</translation>
    </message>
    <message>
        <source>Use Switch Parent to change what a node follows.</source>
        <translation>追従先の変更には親の切り替えを使ってください。</translation>
    </message>
    <message>
        <source>Removes a node&apos;s aim, share, other parents or curl, with their keys.</source>
        <translation>ノードのエイム、分配、他の親、カールをキーごと削除します。</translation>
    </message>
    <message>
        <source>Along a curve</source>
        <translation>カーブに沿う</translation>
    </message>
    <message>
        <source>Stretch, where a clip has no keys for it</source>
        <translation>ストレッチ（クリップにキーがないとき）</translation>
    </message>
    <message>
        <source>Keep to the joints&apos; limits</source>
        <translation>ジョイントの制限を守る</translation>
    </message>
    <message>
        <source>Carry the later motion over too</source>
        <translation>以降の動きも引き継ぐ</translation>
    </message>
    <message>
        <source>Each node&apos;s foot bank</source>
        <translation>各ノードのフットバンク</translation>
    </message>
    <message>
        <source>Each node&apos;s stretch</source>
        <translation>各ノードのストレッチ</translation>
    </message>
    <message>
        <source>Each node&apos;s curl</source>
        <translation>各ノードのカール</translation>
    </message>
    <message>
        <source>Each node&apos;s spread</source>
        <translation>各ノードのスプレッド</translation>
    </message>
    <message>
        <source>The parts must include exactly one spine.</source>
        <translation>部位には背骨がちょうど 1 本必要です。</translation>
    </message>
    <message>
        <source>Body plan found: %1.</source>
        <translation>検出した体型: %1。</translation>
    </message>
    <message>
        <source>No tail was found. Add one as a part.</source>
        <translation>尻尾が見つかりません。部位として追加してください。</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鳥</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>昆虫</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>クモ</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Other creature</source>
        <translation>その他の生き物</translation>
    </message>
    <message>
        <source>Template; unset means the body plan that is found</source>
        <translation>テンプレート (未設定なら検出した体型)</translation>
    </message>
    <message>
        <source>Fingers on each hand, with the thumb; 0 means as found</source>
        <translation>片手の指の数 (親指を含む。0 なら自動検出)</translation>
    </message>
    <message>
        <source>Joints in the spine; 0 means as found</source>
        <translation>背骨のジョイント数 (0 なら自動検出)</translation>
    </message>
    <message>
        <source>Joints in the neck; 0 means as found</source>
        <translation>首のジョイント数 (0 なら自動検出)</translation>
    </message>
    <message>
        <source>Joints in the tail; 0 means as found</source>
        <translation>尻尾のジョイント数 (0 なら自動検出)</translation>
    </message>
    <message>
        <source>Stance of legs</source>
        <translation>脚の立ち方</translation>
    </message>
    <message>
        <source>A jaw and eyes, where the mesh has them</source>
        <translation>顎と目 (メッシュにある場合)</translation>
    </message>
    <message>
        <source>It faces the other way than it seems to</source>
        <translation>見かけとは逆を向いている</translation>
    </message>
    <message>
        <source>Parts, each a type, a side and points; none means those found</source>
        <translation>部位 (それぞれ種類、左右、点。未指定なら自動検出)</translation>
    </message>
    <message>
        <source>Markers and a file&apos;s skeleton go only with the biped or quadruped template, and not with parts.</source>
        <translation>マーカーとファイルのスケルトンは biped または quadruped テンプレート専用で、部位とは併用できません。</translation>
    </message>
    <message>
        <source>“%1” is in no part of the body.</source>
        <translation>「%1」は体のどの部位にも属していません。</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>部位を追加</translation>
    </message>
    <message>
        <source>Fits a part into the limb at a place on a rigged character, or into each limb that has no bones.</source>
        <translation>リグ済みキャラクターの指定位置の手足、またはボーンのないすべての手足に部位を合わせます。</translation>
    </message>
    <message>
        <source>A place on the limb; unset means wherever the mesh has one</source>
        <translation>手足上の位置 (未設定ならメッシュにあるすべて)</translation>
    </message>
    <message>
        <source>Joints; 0 means as the shape suggests</source>
        <translation>ジョイント数 (0 なら形状に合わせる)</translation>
    </message>
    <message>
        <source>Also its mirror image, where the mesh has one</source>
        <translation>反対側にも追加 (メッシュにある場合)</translation>
    </message>
    <message>
        <source>Say which type of part to add at that place.</source>
        <translation>その位置に追加する部位の種類を指定してください。</translation>
    </message>
    <message>
        <source>No such limb without bones was found in the mesh. Give a place on it.</source>
        <translation>該当するボーンのない手足がメッシュに見つかりません。位置を指定してください。</translation>
    </message>
    <message>
        <source>Change Part</source>
        <translation>部位を変更</translation>
    </message>
    <message>
        <source>Gives a part of a rigged character another type, stance or number of joints.</source>
        <translation>リグ済みキャラクターの部位の種類、立ち方、ジョイント数を変更します。</translation>
    </message>
    <message>
        <source>A joint of each part</source>
        <translation>各部位のジョイント 1 つ</translation>
    </message>
    <message>
        <source>Joints; 0 leaves them</source>
        <translation>ジョイント数 (0 なら変更しない)</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>部位を削除</translation>
    </message>
    <message>
        <source>Deletes a part and the joints under it. Their weights go to the joint that it hung from.</source>
        <translation>部位とその下のジョイントを削除します。ウェイトは親のジョイントに移ります。</translation>
    </message>
    <message>
        <source>Name Chain</source>
        <translation>チェーンに名前を付ける</translation>
    </message>
    <message>
        <source>Names and numbers joints, with the prefix, side and digits that the character&apos;s others have.</source>
        <translation>キャラクターの他のジョイントと同じ接頭辞、左右、桁数でジョイントに名前と番号を付けます。</translation>
    </message>
    <message>
        <source>The joints of a chain must be of one character.</source>
        <translation>チェーンのジョイントは同じキャラクターのものである必要があります。</translation>
    </message>
    <message>
        <source>There is no skeleton to add to. Rig the character first.</source>
        <translation>追加先のスケルトンがありません。先にキャラクターをリグしてください。</translation>
    </message>
    <message>
        <source>The snapshots of “%1” went with its weights. Undo brings them back.</source>
        <translation>「%1」のスナップショットはウェイトとともに削除されました。元に戻すと復元されます。</translation>
    </message>
    <message>
        <source>That channel of “%1” is locked. The Controls page of the Rig workspace unlocks it.</source>
        <translation>「%1」のそのチャンネルはロックされています。リグのコントローラーページで解除できます。</translation>
    </message>
    <message>
        <source>Give a mesh or a file to take from, and not both.</source>
        <translation>元にするメッシュかファイルのどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>The character has no shapes for these curves, so they were left out: %1.</source>
        <translation>次のカーブに対応する形状がないため、除外しました: %1。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a table of curves.</source>
        <translation>「%1」をカーブの表として読み込めません。</translation>
    </message>
    <message>
        <source>The amounts go above %1, so they were taken as percent.</source>
        <translation>値が%1を超えるため、パーセントとして扱いました。</translation>
    </message>
    <message>
        <source>Shape from Mesh</source>
        <translation>メッシュから形状を作成</translation>
    </message>
    <message>
        <source>Makes a shape of how a remodelled copy differs from the character&apos;s mesh. The copy has to have the same triangles.</source>
        <translation>変形したコピーとキャラクターのメッシュの差から形状を作ります。コピーは同じ三角形で構成されている必要があります。</translation>
    </message>
    <message>
        <source>The copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Or a file of copies</source>
        <translation>またはコピーのファイル</translation>
    </message>
    <message>
        <source>Meshes; none means all that are visible</source>
        <translation>メッシュ (未指定なら表示中のものすべて)</translation>
    </message>
    <message>
        <source>Name; a shape of that name is replaced</source>
        <translation>名前 (同名の形状は置き換えられます)</translation>
    </message>
    <message>
        <source>“%1” does not have the triangles of any of the meshes, in their order. For another mesh&apos;s own shapes, use Transfer Shapes.</source>
        <translation>「%1」の三角形とその順序は、どのメッシュとも一致しません。他のメッシュが持つ形状には「形状を転送」を使ってください。</translation>
    </message>
    <message>
        <source>“%1” does not differ from the mesh.</source>
        <translation>「%1」はメッシュと差がありません。</translation>
    </message>
    <message>
        <source>Transfer Shapes</source>
        <translation>形状を転送</translation>
    </message>
    <message>
        <source>Gives meshes, such as clothes or a beard, the shapes of other meshes or of a file, where they lie near them at rest.</source>
        <translation>衣服やひげなどのメッシュに、レストで近くにある他のメッシュやファイルの形状を与えます。</translation>
    </message>
    <message>
        <source>Or from a file</source>
        <translation>またはファイルから</translation>
    </message>
    <message>
        <source>Shapes to take or replace; none means all that are lacking</source>
        <translation>転送または置換する形状 (未指定なら足りないものすべて)</translation>
    </message>
    <message>
        <source>There are no shapes to take from there.</source>
        <translation>転送元に形状がありません。</translation>
    </message>
    <message>
        <source>There is no shape named “%1” to take.</source>
        <translation>転送元に「%1」という形状はありません。</translation>
    </message>
    <message>
        <source>No shape was transferred. The meshes have them already, or lie too far from what they move.</source>
        <translation>形状は転送されませんでした。メッシュがすでに持っているか、形状が動かす場所から離れすぎています。</translation>
    </message>
    <message>
        <source>Shapes transferred: %1.</source>
        <translation>転送した形状: %1。</translation>
    </message>
    <message>
        <source>Import Shape Animation</source>
        <translation>形状アニメーションをインポート</translation>
    </message>
    <message>
        <source>Makes a clip of the curves in a CSV, such as Live Link Face&apos;s, or in a model. They go to the shapes of the same names.</source>
        <translation>Live Link FaceなどのCSVやモデルのカーブからクリップを作ります。カーブは同名の形状に割り当てられます。</translation>
    </message>
    <message>
        <source>A clip to add them to, from its start</source>
        <translation>追加先のクリップ (先頭から)</translation>
    </message>
    <message>
        <source>Rate of the table&apos;s frames or timecodes</source>
        <translation>表のフレームまたはタイムコードのレート</translation>
    </message>
    <message>
        <source>“%1” animates no shape.</source>
        <translation>「%1」には形状のアニメーションがありません。</translation>
    </message>
    <message>
        <source>The character has no shape for any of the curves in “%1”: %2.</source>
        <translation>「%1」のどのカーブにも対応する形状がありません: %2。</translation>
    </message>
    <message>
        <source>The curves go on after the end of “%1”.</source>
        <translation>カーブは「%1」の終わりより後まで続きます。</translation>
    </message>
    <message>
        <source>Driver, counted from 0</source>
        <translation>ドライバーの番号 (0始まり)</translation>
    </message>
    <message>
        <source>There is no driver %1. “sinew-cli info” lists them.</source>
        <translation>ドライバー%1はありません。「sinew-cli info」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>An axis needs a length.</source>
        <translation>軸の長さを0にはできません。</translation>
    </message>
    <message>
        <source>No shape was given.</source>
        <translation>形状が指定されていません。</translation>
    </message>
    <message>
        <source>Those joints are at rest. Put them in the pose to store first.</source>
        <translation>ジョイントがレストのままです。先に保存するポーズにしてください。</translation>
    </message>
    <message>
        <source>Only a pose is read from several nodes.</source>
        <translation>複数のノードから読み取れるのはポーズだけです。</translation>
    </message>
    <message>
        <source>Give an output for each input, and either no slopes or one for each.</source>
        <translation>入力ごとに出力を指定し、傾きは省略するか各点に指定してください。</translation>
    </message>
    <message>
        <source>The inputs of a driver&apos;s curve have to rise.</source>
        <translation>ドライバーのカーブの入力は昇順である必要があります。</translation>
    </message>
    <message>
        <source>What this driver reads has no axis.</source>
        <translation>このドライバーの入力には軸がありません。</translation>
    </message>
    <message>
        <source>Add Driver</source>
        <translation>ドライバーを追加</translation>
    </message>
    <message>
        <source>Makes a joint&apos;s angle, a pose, a control&apos;s position or some shapes&apos; amounts drive a shape or a joint. It is whole in the present pose, and nothing at rest.</source>
        <translation>ジョイントの角度、ポーズ、コントロールの位置、形状の量で、形状やジョイントを駆動します。現在のポーズで最大、レストで0になります。</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>A joint&apos;s swing</source>
        <translation>ジョイントのスイング</translation>
    </message>
    <message>
        <source>A joint&apos;s twist</source>
        <translation>ジョイントのツイスト</translation>
    </message>
    <message>
        <source>Nearness to this pose</source>
        <translation>このポーズへの近さ</translation>
    </message>
    <message>
        <source>A control&apos;s position</source>
        <translation>コントロールの位置</translation>
    </message>
    <message>
        <source>Shapes&apos; amounts</source>
        <translation>形状の量</translation>
    </message>
    <message>
        <source>The nodes that it reads</source>
        <translation>読み取るノード</translation>
    </message>
    <message>
        <source>Or the shapes whose amounts it multiplies</source>
        <translation>または量を掛け合わせる形状</translation>
    </message>
    <message>
        <source>The node&apos;s own axis to read, if not that of the present pose</source>
        <translation>読み取るローカル軸 (未指定なら現在のポーズの軸)</translation>
    </message>
    <message>
        <source>The reading at which it is whole, in degrees or metres</source>
        <translation>最大になる入力値 (度またはメートル)</translation>
    </message>
    <message>
        <source>The shape that it drives</source>
        <translation>駆動する形状</translation>
    </message>
    <message>
        <source>Or the joint</source>
        <translation>またはジョイント</translation>
    </message>
    <message>
        <source>What it changes of the joint</source>
        <translation>ジョイントの何を変えるか</translation>
    </message>
    <message>
        <source>Along or about, in the joint&apos;s own axes</source>
        <translation>方向または回転軸 (ジョイントのローカル軸)</translation>
    </message>
    <message>
        <source>What it adds when whole: an amount, degrees, metres or a share</source>
        <translation>最大時に加える値 (量、度、メートル、または割合)</translation>
    </message>
    <message>
        <source>Give a shape or a joint to drive, and not both.</source>
        <translation>駆動する形状かジョイントのどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>A driver adds nothing at rest, so it cannot be whole at 0.</source>
        <translation>ドライバーはレストで0なので、入力0で最大にはできません。</translation>
    </message>
    <message>
        <source>“%1” cannot drive itself.</source>
        <translation>「%1」は自分自身を駆動できません。</translation>
    </message>
    <message>
        <source>Change Driver</source>
        <translation>ドライバーを変更</translation>
    </message>
    <message>
        <source>Changes a driver&apos;s curve or its axes, or mutes it. Angles are in degrees.</source>
        <translation>ドライバーのカーブや軸を変更、またはミュートします。角度の単位は度です。</translation>
    </message>
    <message>
        <source>What is read at each point of the curve, rising</source>
        <translation>カーブの各点の入力 (昇順)</translation>
    </message>
    <message>
        <source>What it adds there</source>
        <translation>各点で加える値</translation>
    </message>
    <message>
        <source>The slope at each point; none makes the curve smooth</source>
        <translation>各点の傾き (未指定なら滑らかなカーブ)</translation>
    </message>
    <message>
        <source>The slope after each point, if another</source>
        <translation>各点の後の傾き (異なる場合)</translation>
    </message>
    <message>
        <source>Go on beyond the ends</source>
        <translation>端の先へ延長する</translation>
    </message>
    <message>
        <source>The node&apos;s own axis to read</source>
        <translation>読み取るローカル軸</translation>
    </message>
    <message>
        <source>A shape has no direction.</source>
        <translation>形状には方向がありません。</translation>
    </message>
    <message>
        <source>Mirror Driver</source>
        <translation>ドライバーをミラー</translation>
    </message>
    <message>
        <source>Gives the other side the same driver.</source>
        <translation>反対側に同じドライバーを作ります。</translation>
    </message>
    <message>
        <source>What this driver reads or drives has no twin on the other side. Mirror that first.</source>
        <translation>このドライバーの入力または出力には反対側の対がありません。先にそれをミラーしてください。</translation>
    </message>
    <message>
        <source>Remove Driver</source>
        <translation>ドライバーを削除</translation>
    </message>
    <message>
        <source>Removes a driver. What it drove stays.</source>
        <translation>ドライバーを削除します。駆動されていたものは残ります。</translation>
    </message>
    <message>
        <source>Add Face Controls</source>
        <translation>顔のコントロールを追加</translation>
    </message>
    <message>
        <source>Adds controls that blink and open the jaw, by joints or by shapes, and makes the lids follow the eyes.</source>
        <translation>ジョイントや形状でまばたきと顎の開閉を行うコントロールを追加し、まぶたを目に追従させます。</translation>
    </message>
    <message>
        <source>Use joints where there are shapes too</source>
        <translation>形状があってもジョイントを使う</translation>
    </message>
    <message>
        <source>A jaw joint opens by</source>
        <translation>顎ジョイントの開く角度</translation>
    </message>
    <message>
        <source>Lid joints follow the eyes by</source>
        <translation>まぶたが目に追従する割合</translation>
    </message>
    <message>
        <source>No face was found. It needs a jaw or eyelid joints, or shapes with names such as eyeBlinkLeft and jawOpen.</source>
        <translation>顔が見つかりません。顎やまぶたのジョイント、またはeyeBlinkLeftやjawOpenなどの名前の形状が必要です。</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>スカルプト</translation>
    </message>
    <message>
        <source>Sculpts a shape on the visible meshes, as they are posed. With no shape named, it sculpts a corrective for the pose, and sets up its driver.</source>
        <translation>表示中のメッシュをポーズのままスカルプトして形状を作ります。形状を指定しない場合は、そのポーズの補正形状とドライバーを作ります。</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>グラブ</translation>
    </message>
    <message>
        <source>Inflate</source>
        <translation>膨張</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>収縮</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>フラット化</translation>
    </message>
    <message>
        <source>Sculpt the other side too</source>
        <translation>反対側もスカルプトする</translation>
    </message>
    <message>
        <source>Centres of the dabs; Grab drags the first to the last</source>
        <translation>各打点の中心 (グラブは最初の点を最後の点へ動かします)</translation>
    </message>
    <message>
        <source>Joints that drive the corrective; none means those that bend there</source>
        <translation>補正形状を駆動するジョイント (未指定ならその場所で曲がっているもの)</translation>
    </message>
    <message>
        <source>A stroke needs at least one dab.</source>
        <translation>ストロークには打点が1つ以上必要です。</translation>
    </message>
    <message>
        <source>The stroke moved no vertex. Check its place and its radius.</source>
        <translation>ストロークで動いた頂点はありません。位置と半径を確認してください。</translation>
    </message>
    <message>
        <source>“%1” does not show here. Raise its slider, or go to a frame where it shows.</source>
        <translation>「%1」はここでは表れていません。スライダーを上げるか、表れるフレームに移動してください。</translation>
    </message>
    <message>
        <source>A corrective needs a joint that is bent. Pose one first, or name a shape to sculpt.</source>
        <translation>補正形状には曲がったジョイントが必要です。先にポーズするか、スカルプトする形状を指定してください。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>There is no visible mesh to shape.</source>
        <translation>変形できる表示中のメッシュがありません。</translation>
    </message>
    <message>
        <source>The meshes of a shape have to be one character&apos;s.</source>
        <translation>1つの形状のメッシュは同じキャラクターのものである必要があります。</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新規形状</translation>
    </message>
    <message>
        <source>Adds a shape that moves nothing yet, to sculpt.</source>
        <translation>スカルプト用の空の形状を追加します。</translation>
    </message>
    <message>
        <source>Meshes; none means the largest</source>
        <translation>メッシュ (未指定なら最大のもの)</translation>
    </message>
    <message>
        <source>Set Shapes</source>
        <translation>形状を設定</translation>
    </message>
    <message>
        <source>Sets how much of some shapes shows, on every mesh that has them: at rest, or with keys in a clip.</source>
        <translation>形状の量を、それを持つすべてのメッシュで設定します (レスト、またはクリップのキー)。</translation>
    </message>
    <message>
        <source>Amounts: one for each shape, or one for all</source>
        <translation>量 (形状ごとに1つ、または全体で1つ)</translation>
    </message>
    <message>
        <source>Give one amount for each shape, or one for all.</source>
        <translation>量は形状ごとに1つ、または全体で1つ指定してください。</translation>
    </message>
    <message>
        <source>Rename Shape</source>
        <translation>形状の名前を変更</translation>
    </message>
    <message>
        <source>Renames a shape. Its keys and drivers stay.</source>
        <translation>形状の名前を変更します。キーとドライバーは残ります。</translation>
    </message>
    <message>
        <source>Only on these meshes, to part them from the others</source>
        <translation>これらのメッシュのみ (他と切り離す場合)</translation>
    </message>
    <message>
        <source>“%1” has a shape named “%2” already.</source>
        <translation>「%1」にはすでに「%2」という形状があります。</translation>
    </message>
    <message>
        <source>Group Shapes</source>
        <translation>形状をグループ化</translation>
    </message>
    <message>
        <source>Lists shapes under a heading of your own. With none, their names decide.</source>
        <translation>形状を任意の見出しの下にまとめます。見出しがなければ名前で分類されます。</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>形状を複製</translation>
    </message>
    <message>
        <source>Adds a copy of a shape, without its keys and drivers.</source>
        <translation>キーとドライバーを除いた形状のコピーを追加します。</translation>
    </message>
    <message>
        <source>Mirror Shape</source>
        <translation>形状をミラー</translation>
    </message>
    <message>
        <source>Makes a shape&apos;s twin on the other side its mirror image, with the same drivers. A twin that is missing is added.</source>
        <translation>反対側の対になる形状を鏡像にし、同じドライバーを付けます。対がなければ追加します。</translation>
    </message>
    <message>
        <source>Name of the twin, if not the usual one</source>
        <translation>対の名前 (通常と異なる場合)</translation>
    </message>
    <message>
        <source>“%1” moves nothing yet.</source>
        <translation>「%1」はまだ何も動かしません。</translation>
    </message>
    <message>
        <source>Split into Left and Right</source>
        <translation>左右に分割</translation>
    </message>
    <message>
        <source>Adds a shape&apos;s left and right halves as shapes of their own. Together they make the whole.</source>
        <translation>形状の左半分と右半分を別々の形状として追加します。合わせると元の形状になります。</translation>
    </message>
    <message>
        <source>Width of the blend at the middle</source>
        <translation>中央のブレンド幅</translation>
    </message>
    <message>
        <source>“%1” is of one side already.</source>
        <translation>「%1」はすでに片側の形状です。</translation>
    </message>
    <message>
        <source>Delete Shapes</source>
        <translation>形状を削除</translation>
    </message>
    <message>
        <source>Deletes shapes with their keys and drivers.</source>
        <translation>形状をキーとドライバーごと削除します。</translation>
    </message>
    <message>
        <source>Much of the skin that “%1” took might belong to “%2”. Bend both, and paint what is wrong.</source>
        <translation>「%1」に割り当てたスキンの多くは「%2」のものかもしれません。両方を曲げて、誤りをペイントしてください。</translation>
    </message>
    <message>
        <source>Much of the skin that “%1” took has no bone inside it. Bend it, and paint what is wrong.</source>
        <translation>「%1」に割り当てたスキンの多くは内側にボーンがありません。曲げて、誤りをペイントしてください。</translation>
    </message>
    <message>
        <source>Improve Skin</source>
        <translation>スキンを改善</translation>
    </message>
    <message>
        <source>Refits the weights, with helper joints and corrective shapes, so that bent and twisted flesh keeps its thickness in any engine.</source>
        <translation>補助ジョイントと補正シェイプを使ってウェイトを調整し、曲げやねじりでもどのエンジンでも太さが保たれるようにします。</translation>
    </message>
    <message>
        <source>Most helper joints</source>
        <translation>補助ジョイントの上限</translation>
    </message>
    <message>
        <source>Most corrective shapes</source>
        <translation>補正シェイプの上限</translation>
    </message>
    <message>
        <source>Most joints to a vertex</source>
        <translation>頂点あたりのジョイント上限</translation>
    </message>
    <message>
        <source>Helpers may move and scale</source>
        <translation>補助ジョイントの移動とスケールを許可</translation>
    </message>
    <message>
        <source>Learn from the clips too</source>
        <translation>クリップからも学習</translation>
    </message>
    <message>
        <source>Remove Improvement</source>
        <translation>改善を削除</translation>
    </message>
    <message>
        <source>Takes back Improve Skin: its helper joints, its shapes and its weights.</source>
        <translation>「スキンを改善」の補助ジョイント、シェイプ、ウェイトを元に戻します。</translation>
    </message>
    <message>
        <source>The skin has not been improved.</source>
        <translation>スキンは改善されていません。</translation>
    </message>
    <message>
        <source>Also the shapes that they lack</source>
        <translation>足りない形状も転送する</translation>
    </message>
    <message>
        <source>Add Cycle</source>
        <translation>サイクルを追加</translation>
    </message>
    <message>
        <source>Makes a looping walk, run, flight or other cycle from the character&apos;s parts and proportions, as a few keys on its controls.</source>
        <translation>部位と体型から、歩行、走行、飛行などのループを、コントローラー上の少数のキーとして作ります。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走行</translation>
    </message>
    <message>
        <source>Trot</source>
        <translation>速歩</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>泳ぎ</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>蛇行</translation>
    </message>
    <message>
        <source>Speed, times the natural one</source>
        <translation>速さ（自然な値に対する倍率）</translation>
    </message>
    <message>
        <source>Stride, times the natural one</source>
        <translation>歩幅（自然な値に対する倍率）</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弾み</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>揺れ</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>前傾</translation>
    </message>
    <message>
        <source>Arm swing</source>
        <translation>腕の振り</translation>
    </message>
    <message>
        <source>Clip to make anew; none adds one</source>
        <translation>作り直すクリップ（指定なしは追加）</translation>
    </message>
    <message>
        <source>“%1” lasts %2 frames, and goes %3 m/s.</source>
        <translation>「%1」は%2フレームで、%3 m/sで進みます。</translation>
    </message>
    <message>
        <source>Speed; at first it is the usual one of the takes</source>
        <translation>速さ（最初はテイクの標準的な値）</translation>
    </message>
    <message>
        <source>The camera to look through</source>
        <translation>使用するカメラ</translation>
    </message>
    <message>
        <source>A playblast is .mp4, .gif or numbered .png files, so “%1” cannot be written.</source>
        <translation>プレイブラストは.mp4、.gif、連番の.pngのいずれかのため、「%1」は書き出せません。</translation>
    </message>
    <message>
        <source>Draws a clip of FILE as an MP4, a GIF or numbered PNG files, and quits. The flags below go with it.</source>
        <translation>FILEのクリップをMP4、GIF、連番PNGのいずれかに描画して終了します。以下のオプションと併用します。</translation>
    </message>
    <message>
        <source>The reference “%1” cannot be played. %2</source>
        <translation>リファレンス「%1」を再生できません。%2</translation>
    </message>
    <message>
        <source>Videos and sounds need the program ffmpeg, which is not installed.</source>
        <translation>動画と音声にはffmpegが必要ですが、インストールされていません。</translation>
    </message>
    <message>
        <source>ffmpeg says: %1</source>
        <translation>ffmpegのメッセージ: %1</translation>
    </message>
    <message>
        <source>The references, trails, ghosts or buffer curves are damaged.</source>
        <translation>リファレンス、軌跡、ゴースト、バッファカーブのいずれかが壊れています。</translation>
    </message>
    <message>
        <source>The camera “%1” has an impossible lens.</source>
        <translation>カメラ「%1」のレンズ設定が不正です。</translation>
    </message>
    <message>
        <source>The layer “%1” changed with “%2”, so other clips no longer share it.</source>
        <translation>レイヤー「%1」は「%2」と一緒に変更されたため、他のクリップとの共有は解除されました。</translation>
    </message>
    <message>
        <source>“%1” rests so far from its bind pose that its skin is flattened in places. Those change at rest too.</source>
        <translation>「%1」のレストポーズはバインドポーズから大きく離れており、スキンが所々つぶれています。その箇所はレスト時にも変わります。</translation>
    </message>
    <message>
        <source>The range is too long to be keyed frame by frame.</source>
        <translation>範囲が長すぎて、フレームごとにキーを打てません。</translation>
    </message>
    <message>
        <source>%1 lights were dropped; their nodes remain.</source>
        <translation>%1個のライトを破棄しました。ノードは残ります。</translation>
    </message>
    <message>
        <source>The camera “%1” no longer follows its target. Bake it into keys before exporting, or use Add Aim.</source>
        <translation>カメラ「%1」はターゲットを追いません。書き出す前にキーにベイクするか、エイムを追加してください。</translation>
    </message>
    <message>
        <source>The light “%1” was left out; its node remains.</source>
        <translation>ライト「%1」を省きました。ノードは残ります。</translation>
    </message>
    <message>
        <source>“%1” is no camera in the file, since FBX has it as a bone or a mesh.</source>
        <translation>「%1」はFBXではボーンまたはメッシュになるため、ファイル内ではカメラではありません。</translation>
    </message>
    <message>
        <source>The reference “%1” is missing. Find Missing References looks for it in another folder.</source>
        <translation>リファレンス「%1」が見つかりません。「見つからないリファレンスを検索」で別のフォルダーを探せます。</translation>
    </message>
    <message>
        <source>Set Tangents of New Keys</source>
        <translation>新規キーの接線を設定</translation>
    </message>
    <message>
        <source>Chooses the tangents that keys get from now on.</source>
        <translation>これから打つキーの接線を選びます。</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>新規キー</translation>
    </message>
    <message>
        <source>Like the others</source>
        <translation>他のキーと同じ</translation>
    </message>
    <message>
        <source>Buffer Curves</source>
        <translation>バッファカーブ</translation>
    </message>
    <message>
        <source>Keeps a copy of nodes&apos; curves to compare with, swaps them with that copy, or forgets it.</source>
        <translation>ノードのカーブを比較用に保持する、入れ替える、または破棄します。</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>No curves have been kept to swap with.</source>
        <translation>入れ替えるカーブが保持されていません。</translation>
    </message>
    <message>
        <source>Pin Trail</source>
        <translation>軌跡を固定</translation>
    </message>
    <message>
        <source>Keeps the path of a node, or of any point on it, in view whatever is selected.</source>
        <translation>ノードやその上の点の軌跡を、選択に関係なく表示し続けます。</translation>
    </message>
    <message>
        <source>Point, in each node&apos;s own space</source>
        <translation>点（各ノードのローカル空間）</translation>
    </message>
    <message>
        <source>Unpin Trails</source>
        <translation>軌跡の固定を解除</translation>
    </message>
    <message>
        <source>Removes the pinned trails of some nodes, or of all.</source>
        <translation>一部またはすべてのノードの固定した軌跡を消します。</translation>
    </message>
    <message>
        <source>Pin Ghost</source>
        <translation>ゴーストを固定</translation>
    </message>
    <message>
        <source>Keeps a ghost of one frame of a clip in view, or of a whole clip that plays along.</source>
        <translation>クリップの1フレーム、または一緒に再生されるクリップ全体のゴーストを表示し続けます。</translation>
    </message>
    <message>
        <source>Time; none plays along</source>
        <translation>時間（未指定なら一緒に再生）</translation>
    </message>
    <message>
        <source>Unpin Ghosts</source>
        <translation>ゴーストの固定を解除</translation>
    </message>
    <message>
        <source>Removes one pinned ghost, or all.</source>
        <translation>固定したゴーストを1つ、またはすべて消します。</translation>
    </message>
    <message>
        <source>Ghost, counted from 0; none is all</source>
        <translation>ゴースト（0から数える。未指定ならすべて）</translation>
    </message>
    <message>
        <source>There is no ghost %1.</source>
        <translation>ゴースト%1はありません。</translation>
    </message>
    <message>
        <source>Front picture</source>
        <translation>正面の画像</translation>
    </message>
    <message>
        <source>Side picture</source>
        <translation>側面の画像</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>動画</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>Set Reference</source>
        <translation>リファレンスを設定</translation>
    </message>
    <message>
        <source>Puts a picture behind the character, or gives a clip a video, an image sequence or a sound.</source>
        <translation>キャラクターの後ろに画像を置くか、クリップに動画、連番画像、音声を付けます。</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>ファイル「%1」はありません。</translation>
    </message>
    <message>
        <source>Remove Reference</source>
        <translation>リファレンスを削除</translation>
    </message>
    <message>
        <source>Takes a picture, a video or a sound out of the project. Its file stays.</source>
        <translation>画像、動画、音声をプロジェクトから外します。ファイルは残ります。</translation>
    </message>
    <message>
        <source>Find Missing References</source>
        <translation>見つからないリファレンスを検索</translation>
    </message>
    <message>
        <source>Looks in a folder, and those under it, for the references whose files are missing.</source>
        <translation>ファイルが見つからないリファレンスを、フォルダーとその下から探します。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be read: %2</source>
        <translation>フォルダー「%1」を読み込めません: %2</translation>
    </message>
    <message>
        <source>“%1” is not in “%2”.</source>
        <translation>「%1」は「%2」にありません。</translation>
    </message>
    <message>
        <source>There are several files “%1” in “%2”. Choose a folder that has only the right one.</source>
        <translation>「%2」には「%1」が複数あります。正しいものだけがあるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>No clip was changed, because of “%1”: %2</source>
        <translation>「%1」が原因で、どのクリップも変更されませんでした: %2</translation>
    </message>
    <message>
        <source>Export as Additive</source>
        <translation>加算として書き出す</translation>
    </message>
    <message>
        <source>Has a clip exported as its difference from a pose, for an engine to add to other motion.</source>
        <translation>エンジンが他のモーションに加算できるよう、クリップをポーズとの差分として書き出すようにします。</translation>
    </message>
    <message>
        <source>The clip that has the pose; none is the same one</source>
        <translation>ポーズを持つクリップ（未指定なら同じクリップ）</translation>
    </message>
    <message>
        <source>Time of the pose</source>
        <translation>ポーズの時間</translation>
    </message>
    <message>
        <source>Few keys, on frames; else exact between frames too</source>
        <translation>フレーム上の少ないキー（オフならフレーム間も正確）</translation>
    </message>
    <message>
        <source>Group Clips</source>
        <translation>クリップをグループ化</translation>
    </message>
    <message>
        <source>Lists clips under one heading. An empty name takes them out of their group.</source>
        <translation>クリップを1つの見出しにまとめます。名前が空ならグループから外します。</translation>
    </message>
    <message>
        <source>Rename Clips</source>
        <translation>クリップの名前を一括変更</translation>
    </message>
    <message>
        <source>Renames several clips. In the pattern, * is the old name and ## counts from 01.</source>
        <translation>複数のクリップの名前を変えます。パターンの*は元の名前、##は01からの連番です。</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>クリップを分割</translation>
    </message>
    <message>
        <source>Adds a clip for each of several ranges of one, starting on frame 0. The original stays.</source>
        <translation>1つのクリップの各範囲から、フレーム0で始まるクリップを作ります。元のクリップは残ります。</translation>
    </message>
    <message>
        <source>Where each starts</source>
        <translation>それぞれの開始</translation>
    </message>
    <message>
        <source>Where each ends</source>
        <translation>それぞれの終了</translation>
    </message>
    <message>
        <source>Their names</source>
        <translation>それぞれの名前</translation>
    </message>
    <message>
        <source>Give one start and one end for each new clip.</source>
        <translation>新しいクリップごとに開始と終了を1つずつ指定してください。</translation>
    </message>
    <message>
        <source>Adjust Keys</source>
        <translation>キーを調整</translation>
    </message>
    <message>
        <source>Pushes or pulls keys, smooths them, or blends them to the key before or after.</source>
        <translation>キーをプッシュ、プル、スムーズするか、前後のキーにブレンドします。</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>Amount; below 0 pulls, roughens or goes to the key before</source>
        <translation>量（0未満ではプル、荒くする、前のキーへ）</translation>
    </message>
    <message>
        <source>Overlap Keys</source>
        <translation>キーをオーバーラップ</translation>
    </message>
    <message>
        <source>Makes each node&apos;s keys lag behind those of the node above it, as along a tail or an arm.</source>
        <translation>尻尾や腕のように、各ノードのキーを親より遅らせます。</translation>
    </message>
    <message>
        <source>Lag from one node to the next</source>
        <translation>ノードごとの遅れ</translation>
    </message>
    <message>
        <source>Overlap needs the keys of several nodes, one under another.</source>
        <translation>オーバーラップには、親子関係にある複数ノードのキーが必要です。</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>時間を挿入</translation>
    </message>
    <message>
        <source>Inserts frames after a time, or removes them with their keys. All that comes later moves.</source>
        <translation>指定時間の後にフレームを挿入するか、キーごと削除します。以降はすべて移動します。</translation>
    </message>
    <message>
        <source>Frames; below 0 removes them</source>
        <translation>フレーム数（0未満で削除）</translation>
    </message>
    <message>
        <source>That frame is no part of “%1”.</source>
        <translation>そのフレームは「%1」の範囲外です。</translation>
    </message>
    <message>
        <source>“%1” has no skeleton to move.</source>
        <translation>「%1」には動かすスケルトンがありません。</translation>
    </message>
    <message>
        <source>Make Ballistic</source>
        <translation>放物運動にする</translation>
    </message>
    <message>
        <source>Adds a layer that moves the body, in its poses, so that its centre of mass flies on the true parabola from each take-off to its landing.</source>
        <translation>ポーズを保ったまま、踏み切りから着地まで重心が正しい放物線を描くよう体を動かすレイヤーを追加します。</translation>
    </message>
    <message>
        <source>Also keep the angular momentum</source>
        <translation>角運動量も保存する</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>踏み切り</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>着地</translation>
    </message>
    <message>
        <source>A jump needs a body that has weight, and gravity.</source>
        <translation>ジャンプには重さのある体と重力が必要です。</translation>
    </message>
    <message>
        <source>Give both a take-off and a landing, at least two frames later.</source>
        <translation>踏み切りと、その2フレーム以上後の着地を両方指定してください。</translation>
    </message>
    <message>
        <source>In “%1” the body never leaves the floor and lands again. Give the take-off and the landing yourself.</source>
        <translation>「%1」には体が床を離れて着地する箇所がありません。踏み切りと着地を指定してください。</translation>
    </message>
    <message>
        <source>No spin takes the body from frame %1 to its landing, so it turns as it did.</source>
        <translation>フレーム%1から着地の姿勢に至る回転がないため、回転は元のままです。</translation>
    </message>
    <message>
        <source>The jump from frame %1 to %2 takes %3 frames. At the height that it had, it would really take %4.</source>
        <translation>フレーム%1から%2のジャンプは%3フレームです。元の高さなら実際には%4フレームかかります。</translation>
    </message>
    <message>
        <source>The weight of “%1” has keys. Key it, or remove those.</source>
        <translation>「%1」のウェイトにはキーがあります。キーを打つか、キーを削除してください。</translation>
    </message>
    <message>
        <source>Key Layer Weight</source>
        <translation>レイヤーのウェイトにキーを設定</translation>
    </message>
    <message>
        <source>Keys how much of a layer plays, or removes such a key.</source>
        <translation>レイヤーの効き具合にキーを打つか、そのキーを削除します。</translation>
    </message>
    <message>
        <source>Weight; none removes the key</source>
        <translation>ウェイト（未指定ならキーを削除）</translation>
    </message>
    <message>
        <source>Share Layer</source>
        <translation>レイヤーを共有</translation>
    </message>
    <message>
        <source>Lets a layer serve other clips too, stretched to their lengths. An edit in one is an edit in all.</source>
        <translation>レイヤーを他のクリップでも、その長さに合わせて使います。1つでの編集はすべてに反映されます。</translation>
    </message>
    <message>
        <source>Clips; none stops sharing it</source>
        <translation>クリップ（未指定なら共有を解除）</translation>
    </message>
    <message>
        <source>“%1” has another layer named “%2”. Rename one of the two.</source>
        <translation>「%1」には「%2」という別のレイヤーがあります。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>“%1” cannot get there on every frame. It stays up to %2 mm away.</source>
        <translation>「%1」は届かないフレームがあります。最大%2 mm離れます。</translation>
    </message>
    <message>
        <source>Ease over</source>
        <translation>イーズの長さ</translation>
    </message>
    <message>
        <source>Snap to Node</source>
        <translation>ノードにスナップ</translation>
    </message>
    <message>
        <source>Puts nodes where another is, on one frame or over a range.</source>
        <translation>1フレームまたは範囲にわたって、ノードを別のノードの位置に合わせます。</translation>
    </message>
    <message>
        <source>The node that they go to</source>
        <translation>スナップ先のノード</translation>
    </message>
    <message>
        <source>Keep them as far apart as they are now</source>
        <translation>現在のオフセットを保つ</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>A range needs a clip.</source>
        <translation>範囲の指定にはクリップが必要です。</translation>
    </message>
    <message>
        <source>Hold in the World</source>
        <translation>ワールドに固定</translation>
    </message>
    <message>
        <source>Keys hands, feet or other nodes to stay where they are at the start of a range.</source>
        <translation>手、足などのノードが範囲の開始位置に留まるようキーを打ちます。</translation>
    </message>
    <message>
        <source>Add Temporary Control</source>
        <translation>一時コントローラーを追加</translation>
    </message>
    <message>
        <source>Moves a node&apos;s motion in one clip to a new control, in any space and about any pivot. Nothing moves differently.</source>
        <translation>クリップ内のノードの動きを、任意の空間とピボットの新しいコントローラーに移します。動きは変わりません。</translation>
    </message>
    <message>
        <source>What carries the control; none is the world</source>
        <translation>コントローラーの親（未指定ならワールド）</translation>
    </message>
    <message>
        <source>Pivot, in the world; none is the node</source>
        <translation>ピボット（ワールド座標。未指定ならノード）</translation>
    </message>
    <message>
        <source>The time at which the pivot is there</source>
        <translation>ピボットがそこにある時間</translation>
    </message>
    <message>
        <source>“%1” only turns, so it cannot have another pivot.</source>
        <translation>「%1」は回転のみのため、別のピボットは使えません。</translation>
    </message>
    <message>
        <source>A control cannot take over “%1”, since a constraint or a scale also moves it. Choose its own control, or bake its constraints first.</source>
        <translation>「%1」はコンストレイントやスケールでも動くため、コントローラーに移せません。専用のコントローラーを選ぶか、先にコンストレイントをベイクしてください。</translation>
    </message>
    <message>
        <source>Bake Back</source>
        <translation>ベイクして戻す</translation>
    </message>
    <message>
        <source>Keys what follows a temporary control to move the same without it, and deletes the control.</source>
        <translation>一時コントローラーに追従するノードに同じ動きのキーを打ち、コントローラーを削除します。</translation>
    </message>
    <message>
        <source>The temporary control</source>
        <translation>一時コントローラー</translation>
    </message>
    <message>
        <source>“%1” is not a temporary control.</source>
        <translation>「%1」は一時コントローラーではありません。</translation>
    </message>
    <message>
        <source>Bake Constraints</source>
        <translation>コンストレイントをベイク</translation>
    </message>
    <message>
        <source>Turns what nodes follow, aim at or share in one clip into a few keys on frames, and turns those constraints off there.</source>
        <translation>クリップ内の追従、エイム、回転の分担をフレーム上の少ないキーに変換し、そのクリップではコンストレイントをオフにします。</translation>
    </message>
    <message>
        <source>“%1” follows, aims at and shares nothing in “%2”. For a limb, use Bake to IK or FK.</source>
        <translation>「%1」は「%2」で追従、エイム、分担のいずれもしていません。手足はIKまたはFKにベイクしてください。</translation>
    </message>
    <message>
        <source>Field of view, bottom to top</source>
        <translation>垂直視野角</translation>
    </message>
    <message>
        <source>“%1” is not a camera.</source>
        <translation>「%1」はカメラではありません。</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translation>カメラを追加</translation>
    </message>
    <message>
        <source>Adds a camera, by itself or on a joint. On a head it sees what the character does.</source>
        <translation>カメラを単独で、またはジョイントに追加します。頭に付けるとキャラクターの視界になります。</translation>
    </message>
    <message>
        <source>The node that carries it</source>
        <translation>親にするノード</translation>
    </message>
    <message>
        <source>The place that it looks at</source>
        <translation>注視点</translation>
    </message>
    <message>
        <source>A camera cannot look at its own place.</source>
        <translation>カメラは自分の位置を注視できません。</translation>
    </message>
    <message>
        <source>Change Camera</source>
        <translation>カメラを変更</translation>
    </message>
    <message>
        <source>Changes a camera&apos;s field of view or its frame.</source>
        <translation>カメラの視野角や縦横比を変更します。</translation>
    </message>
    <message>
        <source>Width over height; 0 takes the window&apos;s</source>
        <translation>幅÷高さ（0ならウィンドウに合わせる）</translation>
    </message>
    <message>
        <source>The nearest that it sees</source>
        <translation>見える最短距離</translation>
    </message>
    <message>
        <source>Clay in place of the materials</source>
        <translation>マテリアルの代わりにクレイ</translation>
    </message>
    <message>
        <source>The avatar refers to a node that is not there.</source>
        <translation>アバターが存在しないノードを参照しています。</translation>
    </message>
    <message>
        <source>The levels of detail are damaged.</source>
        <translation>詳細レベルが壊れています。</translation>
    </message>
    <message>
        <source>The imported file has a copyright or licence notice of its own. Exports carry only the project&apos;s.</source>
        <translation>インポートしたファイルには独自の著作権またはライセンス表示があります。エクスポートにはプロジェクトの表示のみが含まれます。</translation>
    </message>
    <message>
        <source>“%1” does not switch levels of detail, so all will show at once. Delete it and export again.</source>
        <translation>「%1」は詳細レベルを切り替えないため、すべてが同時に表示されます。削除してから再度エクスポートしてください。</translation>
    </message>
    <message>
        <source>Level %1 is hardly smaller than the one above, since seams and the outline hold the rest. Delete it, or supply a mesh for it.</source>
        <translation>シームと輪郭のため、レベル %1 は上のレベルとほとんど変わりません。削除するか、メッシュを指定してください。</translation>
    </message>
    <message>
        <source>compression</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>keeping only the turns of the humanoid&apos;s bones</source>
        <translation>ヒューマノイドのボーンの回転のみを残すこと</translation>
    </message>
    <message>
        <source>Raise the tolerance, or do not compress.</source>
        <translation>許容誤差を上げるか、圧縮しないでください。</translation>
    </message>
    <message>
        <source>VRM animations move only the hips, and turn no other joints than a humanoid&apos;s. Export a GLB to keep all.</source>
        <translation>VRM アニメーションは腰だけを移動し、ヒューマノイドのジョイントだけを回転します。すべて残すには GLB をエクスポートしてください。</translation>
    </message>
    <message>
        <source>Meshes take %1, shapes %2, keys %3, images %4 and the description %5.</source>
        <translation>メッシュ %1、形状 %2、キー %3、画像 %4、記述 %5 です。</translation>
    </message>
    <message>
        <source>Level %1 has %2 triangles on %3 joints. In motion it is %4 mm off on average, and %5 mm at worst.</source>
        <translation>レベル %1 は三角形 %2 個、ジョイント %3 個です。動作中のずれは平均 %4 mm、最大 %5 mm です。</translation>
    </message>
    <message>
        <source>VRM has no constraint for what moves %1 joints, such as “%2”, so they only follow their parents.</source>
        <translation>「%2」など %1 個のジョイントの動きに対応するコンストレイントが VRM にないため、親に従うだけになります。</translation>
    </message>
    <message>
        <source>The collider on “%1” was left out, since VRM has no planes.</source>
        <translation>VRM には平面がないため、「%1」のコライダーは省かれました。</translation>
    </message>
    <message>
        <source>Live springs swing by %1 mm on average. At 60 frames a second they are %2 mm from the project&apos;s on average, and %3 mm at worst.</source>
        <translation>ライブのスプリングは平均 %1 mm 揺れます。毎秒 60 フレームでのプロジェクトとの差は平均 %2 mm、最大 %3 mm です。</translation>
    </message>
    <message>
        <source>VRM holds only bipeds, with hips and two arms and legs of two bones each. If this is one, correct it on the Parts page.</source>
        <translation>VRM が扱えるのは、腰と、各 2 本のボーンからなる両腕と両脚を持つ二足のキャラクターだけです。該当する場合は部位ページで修正してください。</translation>
    </message>
    <message>
        <source>The file gains the bone %1, which VRM requires.</source>
        <translation>VRM に必須のボーン %1 がファイルに追加されます。</translation>
    </message>
    <message>
        <source>The avatar names no author. Give one with Avatar Terms (the operation “set-avatar”).</source>
        <translation>アバターに作者名がありません。アバターの利用条件 (操作「set-avatar」) で指定してください。</translation>
    </message>
    <message>
        <source>The avatar&apos;s terms let only its authors modify it.</source>
        <translation>このアバターの利用条件では、作者だけが改変できます。</translation>
    </message>
    <message>
        <source>With every bone of the humanoid turned by 40° and the constraints live, the skin is at most %1 mm from the project&apos;s.</source>
        <translation>ヒューマノイドの全ボーンを 40° 回転しコンストレイントを有効にしたとき、スキンとプロジェクトの差は最大 %1 mm です。</translation>
    </message>
    <message>
        <source>A VRM holds one character. Choose which to export.</source>
        <translation>VRM に入るキャラクターは 1 体です。エクスポートするものを選んでください。</translation>
    </message>
    <message>
        <source>A VRM holds no clips. Export them as .vrma.</source>
        <translation>VRM にクリップは入りません。.vrma としてエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 does not read visibility from glTF by itself, so “%2” will always show.</source>
        <translation>%1 は glTF の表示状態を自動では読まないため、「%2」は常に表示されます。</translation>
    </message>
    <message>
        <source>This format or engine cannot hold it so.</source>
        <translation>この形式またはエンジンではそのように保持できません。</translation>
    </message>
    <message>
        <source>A larger tolerance makes it smaller.</source>
        <translation>許容誤差を大きくすると小さくなります。</translation>
    </message>
    <message>
        <source>Tick Compress, or give --compress true.</source>
        <translation>「圧縮」をオンにするか、--compress true を指定してください。</translation>
    </message>
    <message>
        <source>“%1” takes %2, and the file that was opened was compressed to %3. %4</source>
        <translation>「%1」は %2 ですが、開いたファイルは %3 に圧縮されていました。%4</translation>
    </message>
    <message>
        <source>A VRM animation holds a clip, and there is none to write.</source>
        <translation>VRM アニメーションにはクリップが必要ですが、書き出すものがありません。</translation>
    </message>
    <message>
        <source>%1 cannot read meshopt compression, so the file is only quantised.</source>
        <translation>%1 は meshopt 圧縮を読めないため、量子化のみ行います。</translation>
    </message>
    <message>
        <source>“%1” is not compressed, since only glTF can be.</source>
        <translation>圧縮できるのは glTF だけのため、「%1」は圧縮されません。</translation>
    </message>
    <message>
        <source>What “%1” animates of materials, lights or lenses was left out, since only glTF holds it.</source>
        <translation>「%1」のマテリアル、ライト、レンズのアニメーションは glTF にしか入らないため省かれました。</translation>
    </message>
    <message>
        <source>Its extension is not one that Sinew reads, such as .sinew, .glb, .gltf, .vrm, .bvh, .fbx, .dae, .obj, .ply or .stl.</source>
        <translation>拡張子が、Sinew の読める .sinew、.glb、.gltf、.vrm、.bvh、.fbx、.dae、.obj、.ply、.stl などではありません。</translation>
    </message>
    <message>
        <source>“%1” is a VRM, which states its own axes, so those given were not used.</source>
        <translation>「%1」は軸が決まっている VRM のため、指定された軸は使われませんでした。</translation>
    </message>
    <message>
        <source>The clip “%1” animates something that Sinew cannot keep; that part was dropped.</source>
        <translation>クリップ「%1」は Sinew が保持できないものをアニメーションしています。その部分は破棄されました。</translation>
    </message>
    <message>
        <source>The constraint on “%1” is damaged and was dropped.</source>
        <translation>「%1」のコンストレイントは壊れているため破棄されました。</translation>
    </message>
    <message>
        <source>Its constraints were dropped. %1</source>
        <translation>コンストレイントは破棄されました。%1</translation>
    </message>
    <message>
        <source>The expression “%1” names a morph target that is not there.</source>
        <translation>表情「%1」が存在しないモーフターゲットを指しています。</translation>
    </message>
    <message>
        <source>Avatar Terms</source>
        <translation>アバターの利用条件</translation>
    </message>
    <message>
        <source>Says whose a VRM export is, and what may be done with it. Terms that came with a mesh can be narrowed, but not widened.</source>
        <translation>VRM エクスポートの権利者と許可される用途を示します。メッシュに付属する条件は狭められますが、広げられません。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>著作権</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>連絡先</translation>
    </message>
    <message>
        <source>URL of further terms</source>
        <translation>追加条件の URL</translation>
    </message>
    <message>
        <source>Who may wear it</source>
        <translation>アバターを使える人</translation>
    </message>
    <message>
        <source>Only its authors</source>
        <translation>作者のみ</translation>
    </message>
    <message>
        <source>Those with a licence</source>
        <translation>許諾された人</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Commercial use</source>
        <translation>商用利用</translation>
    </message>
    <message>
        <source>By individuals</source>
        <translation>個人のみ</translation>
    </message>
    <message>
        <source>By companies too</source>
        <translation>法人も可</translation>
    </message>
    <message>
        <source>Modification</source>
        <translation>改変</translation>
    </message>
    <message>
        <source>Prohibited</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>May be passed on too</source>
        <translation>再配布も許可</translation>
    </message>
    <message>
        <source>May be redistributed</source>
        <translation>再配布を許可</translation>
    </message>
    <message>
        <source>Needs no credit</source>
        <translation>クレジット表記不要</translation>
    </message>
    <message>
        <source>Very violent use</source>
        <translation>過度な暴力表現</translation>
    </message>
    <message>
        <source>Very sexual use</source>
        <translation>過度な性的表現</translation>
    </message>
    <message>
        <source>Political or religious use</source>
        <translation>政治・宗教での利用</translation>
    </message>
    <message>
        <source>Antisocial or hateful use</source>
        <translation>反社会的・憎悪表現での利用</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>先にメッシュを開くかインポートしてください。</translation>
    </message>
    <message>
        <source>That would allow more than the authors of its meshes do.</source>
        <translation>メッシュの作者が許可する範囲を超えます。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>There is no level %1.</source>
        <translation>レベル %1 はありません。</translation>
    </message>
    <message>
        <source>Add Levels of Detail</source>
        <translation>LOD を追加</translation>
    </message>
    <message>
        <source>Adds lower levels of the meshes. Every export makes them afresh, so they follow the weights and shapes.</source>
        <translation>メッシュの下位レベルを追加します。エクスポートのたびに作り直すため、ウェイトと形状に追従します。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Share of the triangles of the level above</source>
        <translation>上のレベルに対する三角形の割合</translation>
    </message>
    <message>
        <source>Share of its joints</source>
        <translation>そのジョイントの割合</translation>
    </message>
    <message>
        <source>Most influences; 0 keeps all</source>
        <translation>最大インフルエンス数 (0 はすべて)</translation>
    </message>
    <message>
        <source>There can be at most %1 lower levels.</source>
        <translation>下位レベルは最大 %1 個です。</translation>
    </message>
    <message>
        <source>Change Level of Detail</source>
        <translation>LOD を変更</translation>
    </message>
    <message>
        <source>Changes how a lower level is made, or where it takes over.</source>
        <translation>下位レベルの作り方や切り替え位置を変更します。</translation>
    </message>
    <message>
        <source>Share of the triangles</source>
        <translation>三角形の割合</translation>
    </message>
    <message>
        <source>Share of the joints</source>
        <translation>ジョイントの割合</translation>
    </message>
    <message>
        <source>Shown below this share of the screen&apos;s height</source>
        <translation>画面の高さのこの割合未満で表示</translation>
    </message>
    <message>
        <source>Delete Level of Detail</source>
        <translation>LOD を削除</translation>
    </message>
    <message>
        <source>Deletes a lower level, with any meshes of your own that are in it.</source>
        <translation>下位レベルを、含まれる自作メッシュとともに削除します。</translation>
    </message>
    <message>
        <source>Use as Level of Detail</source>
        <translation>LOD として使用</translation>
    </message>
    <message>
        <source>Has meshes of your own stand in for others at a lower level. Unless they are bound, they get those meshes&apos; weights and shapes.</source>
        <translation>下位レベルで自作メッシュを他のメッシュの代わりに使います。未バインドなら元のウェイトと形状を受け取ります。</translation>
    </message>
    <message>
        <source>The meshes that they replace; none means all that are bound</source>
        <translation>置き換えるメッシュ (未指定ならバインド済みのすべて)</translation>
    </message>
    <message>
        <source>A lower level needs other meshes of the full level to stand in for, and can hold no joints.</source>
        <translation>下位レベルには置き換え対象となるフルレベルの別のメッシュが必要で、ジョイントは含められません。</translation>
    </message>
    <message>
        <source>Spend the tolerance on a smaller glTF file</source>
        <translation>許容誤差を使って glTF ファイルを小さくする</translation>
    </message>
    <message>
        <source>Show or Hide in the Game</source>
        <translation>ゲーム内の表示を切り替え</translation>
    </message>
    <message>
        <source>Switches nodes and all under them on or off in the game, or keys that in a clip.</source>
        <translation>ノードとその下のすべてのゲーム内表示を切り替えるか、クリップにそのキーを打ちます。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Clip; none sets it for all</source>
        <translation>クリップ (未指定ならすべて)</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there and try again.</source>
        <translation>別のプログラムが開いています。そちらで閉じてから、もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>sinew::MessageList</name>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Nothing has gone wrong. Warnings are listed here.</source>
        <translation>問題は発生していません。警告はここに表示されます。</translation>
    </message>
</context>
<context>
    <name>sinew::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Posed but not keyed: %L1</source>
        <translation>キー未設定のポーズ変更: %L1</translation>
    </message>
    <message>
        <source>Joints in the test pose: %L1</source>
        <translation>テストポーズ中のジョイント: %L1</translation>
    </message>
</context>
<context>
    <name>sinew::NumberField</name>
    <message>
        <source>%1
Drag sideways, or click and type.</source>
        <translation>%1
左右にドラッグするか、クリックして入力します。</translation>
    </message>
</context>
<context>
    <name>sinew::OperationDialog</name>
    <message>
        <source>%1: %L2 clips</source>
        <translation>%1: %L2個のクリップ</translation>
    </message>
</context>
<context>
    <name>sinew::OutsideFilesDialog</name>
    <message>
        <source>Files Outside the Model&apos;s Folder</source>
        <translation>モデルのフォルダー外のファイル</translation>
    </message>
    <message>
        <source>Those that are not ticked are left out.</source>
        <translation>チェックのないものは省かれます。</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>すべてチェック</translation>
    </message>
    <message>
        <source>Lets the model read every file in the list.</source>
        <translation>一覧のすべてのファイルの読み込みを許可します。</translation>
    </message>
    <message>
        <source>%1 names these files. What you tick becomes part of the project and of its exports, so tick only what belongs to the model.</source>
        <translation>%1 はこれらのファイルを参照しています。チェックしたものはプロジェクトとエクスポートに含まれるので、モデルのものだけをチェックしてください。</translation>
    </message>
</context>
<context>
    <name>sinew::PartBar</name>
    <message>
        <source>Choose a part, and click the limb that it is to fill.</source>
        <translation>部位を選び、それを入れる手足をクリックします。</translation>
    </message>
    <message>
        <source>Add a part…</source>
        <translation>部位を追加…</translation>
    </message>
    <message>
        <source>What the selected part is</source>
        <translation>選択した部位の種類</translation>
    </message>
    <message>
        <source>How the leg stands: on its sole, on its toes, or out to the side</source>
        <translation>脚の立ち方: 足裏、つま先、または横に張り出す</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>The number of joints in the selected part</source>
        <translation>選択した部位のジョイント数</translation>
    </message>
    <message>
        <source>Fingers</source>
        <translation>指</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>ツイスト</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removes the selected part (Delete).</source>
        <translation>選択した部位を削除します (Delete)。</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>立ち方</translation>
    </message>
</context>
<context>
    <name>sinew::PartTool</name>
    <message>
        <source>Build a skeleton first.</source>
        <translation>先にスケルトンを作成してください。</translation>
    </message>
    <message>
        <source>Click a limb: fit the part into it · Shift: one side only · Esc: cancel</source>
        <translation>手足をクリック: 部位を合わせる · Shift: 片側のみ · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Click: select a part · Delete: remove it</source>
        <translation>クリック: 部位を選択 · Delete: 削除</translation>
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
        <translation>部位またはジョイントをクリックして選択し、下で修正します。</translation>
    </message>
    <message>
        <source>The part of the body that the selected joints are in</source>
        <translation>選択中のジョイントが属する部位</translation>
    </message>
    <message>
        <source>The character&apos;s own side, whatever the names say</source>
        <translation>名前に関係なく、キャラクターから見た左右</translation>
    </message>
    <message>
        <source>Which of its kind on that side, counted from the front</source>
        <translation>その側の同じ種類のうち前から何番目か</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>What the selected joints do there. Roots, tips and markers take no skin weight.</source>
        <translation>選択中のジョイントの役割。ルート、先端、マーカーはスキンウェイトを持ちません。</translation>
    </message>
    <message>
        <source>Built like a person.</source>
        <translation>人型です。</translation>
    </message>
    <message>
        <source>Built like a person, but not every limb was found. Takes of people need them all.</source>
        <translation>人型ですが、見つからない手足があります。人のテイクにはすべて必要です。</translation>
    </message>
    <message>
        <source>A creature. Legs: %L1</source>
        <translation>クリーチャーです。脚の数: %L1</translation>
    </message>
    <message>
        <source>Its names have left and right swapped.</source>
        <translation>名前の左右が逆になっています。</translation>
    </message>
    <message>
        <source>Use Auto-Rig or draw joints, and the character&apos;s parts appear here.</source>
        <translation>「自動リグ」を使うかジョイントを描くと、ここに部位が表示されます。</translation>
    </message>
</context>
<context>
    <name>sinew::PathTool</name>
    <message>
        <source>Click or drag on the floor: extend the path · Drag a point or the line: reshape · Right-click a point: remove</source>
        <translation>床をクリック/ドラッグ: パスを延長 · 点や線をドラッグ: 形を変更 · 点を右クリック: 削除</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>始点</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsFeature</name>
    <message>
        <source>Physics Tool</source>
        <translation>物理ツール</translation>
    </message>
    <message>
        <source>Drag the handles of springs, colliders, ramps and balls.</source>
        <translation>スプリング、コライダー、スロープ、ボールのハンドルをドラッグします。</translation>
    </message>
    <message>
        <source>Ripple Tool</source>
        <translation>波紋ツール</translation>
    </message>
    <message>
        <source>Poke a mesh, or paint where it ripples.</source>
        <translation>メッシュをプッシュするか、波紋が起こる範囲をペイントします。</translation>
    </message>
    <message>
        <source>Add Springs</source>
        <translation>スプリング追加</translation>
    </message>
    <message>
        <source>Makes the selected joints, and those under them, swing after their animation.</source>
        <translation>選択したジョイントとその下位が、アニメーションに遅れて揺れるようにします。</translation>
    </message>
    <message>
        <source>Remove Springs</source>
        <translation>スプリング削除</translation>
    </message>
    <message>
        <source>From the selected joints and those under them.</source>
        <translation>選択したジョイントとその下位から削除します。</translation>
    </message>
    <message>
        <source>Fit Colliders</source>
        <translation>コライダー生成</translation>
    </message>
    <message>
        <source>Fits spheres and capsules to the whole body, going by its weights.</source>
        <translation>ウェイトに基づいて、全身に球とカプセルをフィットします。</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>先にメッシュをバインドしてください。</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>コライダー追加</translation>
    </message>
    <message>
        <source>Gives the active node a collider that fits it.</source>
        <translation>アクティブなノードに、形に合ったコライダーを追加します。</translation>
    </message>
    <message>
        <source>Add Ramp</source>
        <translation>スロープを追加</translation>
    </message>
    <message>
        <source>Adds a sloping board, where a thrown ball comes down.</source>
        <translation>投げたボールの落下地点に、傾いた板を追加します。</translation>
    </message>
    <message>
        <source>Remove Colliders</source>
        <translation>コライダー削除</translation>
    </message>
    <message>
        <source>From the selected nodes.</source>
        <translation>選択したノードから削除します。</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>ボールを追加</translation>
    </message>
    <message>
        <source>Adds a ball that leaves the selected joint at this frame. With no joint selected, it is dropped.</source>
        <translation>このフレームで選択したジョイントから放たれるボールを追加します。ジョイントが未選択の場合は落下させます。</translation>
    </message>
    <message>
        <source>Throw Now</source>
        <translation>ここで投げる</translation>
    </message>
    <message>
        <source>Lets the active node go as a ball at this frame.</source>
        <translation>このフレームで、アクティブなノードをボールとして放します。</translation>
    </message>
    <message>
        <source>Cancel Throw</source>
        <translation>投球を取り消し</translation>
    </message>
    <message>
        <source>The selected balls play as they are animated in this clip.</source>
        <translation>選択したボールは、このクリップのアニメーションどおりに動きます。</translation>
    </message>
    <message>
        <source>Remove Ball Physics</source>
        <translation>ボールの物理を削除</translation>
    </message>
    <message>
        <source>The selected nodes are no longer balls.</source>
        <translation>選択したノードをボールではなくします。</translation>
    </message>
    <message>
        <source>Open or add a mesh first.</source>
        <translation>先にメッシュを開くか追加してください。</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>Then click a mesh to start a ripple at this frame.</source>
        <translation>続けてメッシュをクリックすると、このフレームで波紋が始まります。</translation>
    </message>
    <message>
        <source>Paint Mask</source>
        <translation>マスクを塗る</translation>
    </message>
    <message>
        <source>Then paint where a mesh may ripple.</source>
        <translation>続けて、メッシュ上で波紋が起こる範囲をペイントします。</translation>
    </message>
    <message>
        <source>Clear Ripple Mask</source>
        <translation>波紋マスクをクリア</translation>
    </message>
    <message>
        <source>Lets the whole mesh ripple.</source>
        <translation>メッシュ全体に波紋が起こるようにします。</translation>
    </message>
    <message>
        <source>No mask is painted.</source>
        <translation>マスクはペイントされていません。</translation>
    </message>
    <message>
        <source>Remove Ripples</source>
        <translation>波紋を削除</translation>
    </message>
    <message>
        <source>From the mesh, with its mask and all its pokes.</source>
        <translation>マスクとすべてのプッシュを含めて、メッシュから削除します。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Select something that has it first.</source>
        <translation>先に、これが設定されている対象を選択してください。</translation>
    </message>
    <message>
        <source>Add Swinging Chains</source>
        <translation>揺れるチェーンを追加</translation>
    </message>
    <message>
        <source>Select the hair, skirt or cape first: its mesh, or its vertices.</source>
        <translation>先に髪、スカート、マントのメッシュか頂点を選択してください。</translation>
    </message>
    <message>
        <source>Centre of Mass</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>Shows it with its path, and whether it is over what touches the floor.</source>
        <translation>重心とその軌跡、接地している範囲の上にあるかを表示します。</translation>
    </message>
    <message>
        <source>Make Ballistic…</source>
        <translation>放物運動にする…</translation>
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
        <translation>下の数値の初期値となる設定</translation>
    </message>
    <message>
        <source>Stiffness: how many times a second the chain swings</source>
        <translation>硬さ: チェーンが1秒間に揺れる回数</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Damping: 0 swings on and on, 1 comes back without overshooting</source>
        <translation>減衰: 0では揺れ続け、1では行き過ぎずに戻ります</translation>
    </message>
    <message>
        <source>The share of gravity that pulls it from its animated pose</source>
        <translation>アニメーションのポーズから引っ張る重力の割合</translation>
    </message>
    <message>
        <source>Gusting wind, in metres a second</source>
        <translation>強弱のある風 (m/s)</translation>
    </message>
    <message>
        <source>How far each joint may bend from its animated pose, in degrees</source>
        <translation>各ジョイントがアニメーションのポーズから曲がる角度の上限 (度)</translation>
    </message>
    <message>
        <source>How far it keeps from colliders, in metres</source>
        <translation>コライダーとの間に保つ距離 (メートル)</translation>
    </message>
    <message>
        <source>The collider&apos;s shape</source>
        <translation>コライダーの形状</translation>
    </message>
    <message>
        <source>Its radius, in metres</source>
        <translation>半径 (メートル)</translation>
    </message>
    <message>
        <source>Its length without any round ends, in metres</source>
        <translation>丸い端を除いた長さ (メートル)</translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation>幅 (メートル)</translation>
    </message>
    <message>
        <source>Its centre, in the node&apos;s own space</source>
        <translation>ノードのローカル空間での中心</translation>
    </message>
    <message>
        <source>Its rotation on the node, in degrees</source>
        <translation>ノードに対する回転 (度)</translation>
    </message>
    <message>
        <source>Balls and springs stop at height 0.</source>
        <translation>ボールとスプリングが高さ0で止まります。</translation>
    </message>
    <message>
        <source>Gravity, in metres a second squared</source>
        <translation>重力 (m/s²)</translation>
    </message>
    <message>
        <source> m/s²</source>
        <translation> m/s²</translation>
    </message>
    <message>
        <source>How balls are stepped. Forward Euler gains a little energy as they fly.</source>
        <translation>ボールの積分法。前進オイラー法では、飛行中にエネルギーがわずかに増えます。</translation>
    </message>
    <message>
        <source>The radius that it collides with, in metres</source>
        <translation>衝突判定の半径 (メートル)</translation>
    </message>
    <message>
        <source>Its mass against other balls, in kilograms</source>
        <translation>他のボールとの衝突に使う質量 (キログラム)</translation>
    </message>
    <message>
        <source> kg</source>
        <translation> kg</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps in a bounce</source>
        <translation>跳ね返るときに保たれる速度の割合</translation>
    </message>
    <message>
        <source>Friction: 0 slides, 1 grips and rolls</source>
        <translation>摩擦: 0では滑り、1では滑らずに転がります</translation>
    </message>
    <message>
        <source>How soon it stops rolling: 0 never, 1 at once</source>
        <translation>転がりの止まりやすさ: 0では止まらず、1ではすぐに止まります</translation>
    </message>
    <message>
        <source>The frame at which it is let go</source>
        <translation>ボールを放すフレーム</translation>
    </message>
    <message>
        <source>Its starting velocity, in metres a second</source>
        <translation>初速度 (m/s)</translation>
    </message>
    <message>
        <source>It also keeps the velocity and spin that it had when it was let go.</source>
        <translation>放した時点の速度と回転も引き継ぎます。</translation>
    </message>
    <message>
        <source>The joint that carries the ball until it is let go</source>
        <translation>放すまでボールを持つジョイント</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>持ち手</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>How fast the waves travel, in metres a second</source>
        <translation>波が伝わる速さ (m/s)</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>How fast the waves die away, per second</source>
        <translation>波が収まる速さ (1秒あたり)</translation>
    </message>
    <message>
        <source> /s</source>
        <translation> /s</translation>
    </message>
    <message>
        <source>How many times a second a dent springs back by itself</source>
        <translation>へこみが自然に跳ね戻る1秒あたりの回数</translation>
    </message>
    <message>
        <source>How deep a ball dents it, in metres for each metre a second. 0 ignores balls.</source>
        <translation>ボールによるへこみの深さ (速度1 m/sあたりのメートル)。0ではボールを無視します。</translation>
    </message>
    <message>
        <source>The frame of this poke</source>
        <translation>このプッシュのフレーム</translation>
    </message>
    <message>
        <source>Its depth, in metres. Below 0 it bulges.</source>
        <translation>深さ (メートル)。0未満では膨らみます。</translation>
    </message>
    <message>
        <source>Which of this clip&apos;s pokes to change</source>
        <translation>このクリップ内の変更するプッシュ</translation>
    </message>
    <message>
        <source>Remove this poke</source>
        <translation>このプッシュを削除</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>At frame %L1</source>
        <translation>フレーム%L1</translation>
    </message>
    <message>
        <source>Click the joint that is to hold it.</source>
        <translation>持たせるジョイントをクリックしてください。</translation>
    </message>
    <message>
        <source>Pick a node…</source>
        <translation>ノードを選ぶ…</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsHandles</name>
    <message>
        <source>Thickness</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Angle limit</source>
        <translation>角度制限</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>End</source>
        <translation>端</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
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
        <translation>スプリング</translation>
    </message>
    <message>
        <source>Select the first joint of a tail, an ear, hair or a cape, and press Add Springs. Then play a clip.</source>
        <translation>尻尾、耳、髪、マントなどの根元のジョイントを選択して「スプリング追加」を押し、クリップを再生してください。</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>コライダー</translation>
    </message>
    <message>
        <source>Fit Colliders wraps the body, so that springs and balls stay out of it. Select a node to change its own.</source>
        <translation>「コライダー生成」で体を覆うと、スプリングやボールがめり込まなくなります。個別に変更するには、ノードを選択してください。</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Select a hand, go to the frame where it lets go, and press Add Ball. Or select a prop of your own and press Throw Now.</source>
        <translation>手を選択し、放すフレームに移動して「ボールを追加」を押してください。または、任意のプロップを選択して「ここで投げる」を押してください。</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>波紋</translation>
    </message>
    <message>
        <source>Press Poke and click a mesh to start a ripple at this frame. Paint Mask keeps it to one part, such as a belly.</source>
        <translation>「プッシュ」を押してメッシュをクリックすると、このフレームで波紋が始まります。「マスクを塗る」で、お腹など一部分に限定できます。</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>シミュレート</translation>
    </message>
    <message>
        <source>Whether physics acts in this clip. Baking turns it off.</source>
        <translation>このクリップで物理を有効にするかどうか。ベイクするとオフになります。</translation>
    </message>
    <message>
        <source>How far the bake may stray, in millimetres. Empty is 1 mm in 2 m of model.</source>
        <translation>ベイクのずれの上限 (ミリメートル)。空欄の場合、2 mのモデルで1 mmになります。</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>物理をベイク</translation>
    </message>
    <message>
        <source>Turns this clip&apos;s physics into keys and morph targets that you can edit. Export does that by itself.</source>
        <translation>このクリップの物理を、編集可能なキーとモーフターゲットに変換します。エクスポート時には自動で行われます。</translation>
    </message>
    <message>
        <source>Nothing is simulated in this clip.</source>
        <translation>このクリップにはシミュレートされるものがありません。</translation>
    </message>
    <message>
        <source>Kinds of physics</source>
        <translation>物理の種類</translation>
    </message>
</context>
<context>
    <name>sinew::PhysicsTool</name>
    <message>
        <source>Release: keep · Escape: cancel</source>
        <translation>ボタンを離す: 確定 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Click: select a spring, collider or ball · Drag a square handle: change it</source>
        <translation>クリック: スプリング、コライダー、ボールを選択 · 四角いハンドルをドラッグ: 変更</translation>
    </message>
</context>
<context>
    <name>sinew::Picker</name>
    <message>
        <source>Picker</source>
        <translation>ピッカー</translation>
    </message>
    <message>
        <source>Click or box a control to select it. Shift adds. Squares are IK, and circles are joints.</source>
        <translation>クリックか矩形で選択します。Shiftで追加。四角はIK、丸はジョイントです。</translation>
    </message>
    <message>
        <source>Rig the character, and its controls appear here.</source>
        <translation>リグを作ると、ここにコントローラーが表示されます。</translation>
    </message>
</context>
<context>
    <name>sinew::PlayblastJob</name>
    <message>
        <source>Playblast</source>
        <translation>プレイブラスト</translation>
    </message>
    <message>
        <source>Numbered frames (*.png)</source>
        <translation>連番画像 (*.png)</translation>
    </message>
    <message>
        <source>Draws the clip from where you are looking now, or through that camera: as a video with its sound, a GIF or numbered PNG files.</source>
        <translation>現在の視点またはそのカメラから、音声付き動画、GIF、連番PNGとしてクリップを描画します。</translation>
    </message>
    <message>
        <source>Video (*.mp4)</source>
        <translation>動画 (*.mp4)</translation>
    </message>
    <message>
        <source>Animated picture (*.gif)</source>
        <translation>アニメーション画像 (*.gif)</translation>
    </message>
</context>
<context>
    <name>sinew::PoseLibraryPanel</name>
    <message>
        <source>Pose the character and press + to keep the pose. With joints selected, only theirs is kept.</source>
        <translation>キャラクターにポーズを付け、+を押して保存します。ジョイントを選択していると、そのジョイントのポーズのみ保存されます。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Applies the pose to the other side.</source>
        <translation>ポーズを反対側に適用します。</translation>
    </message>
    <message>
        <source>Saved poses</source>
        <translation>保存済みのポーズ</translation>
    </message>
    <message>
        <source>Drag to blend the chosen pose in, on the selection or on all its joints.</source>
        <translation>ドラッグすると、選んだポーズを選択対象またはポーズ内の全ジョイントにブレンドします。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>%1
Double-click to apply. Click again to rename.</source>
        <translation>%1
ダブルクリックで適用します。もう一度クリックすると名前を変更できます。</translation>
    </message>
</context>
<context>
    <name>sinew::PosingActions</name>
    <message>
        <source>Select a control or a joint of an IK chain first.</source>
        <translation>先にIKチェーンのコントローラーかジョイントを選択してください。</translation>
    </message>
    <message>
        <source>Add IK</source>
        <translation>IKを追加</translation>
    </message>
    <message>
        <source>Gives the selected hands or feet a target and a pole, and legs a foot roll.</source>
        <translation>選択した手や足にターゲットとポールを追加し、脚にはフットロールも追加します。</translation>
    </message>
    <message>
        <source>Add IK Chain…</source>
        <translation>IKチェーンを追加…</translation>
    </message>
    <message>
        <source>Gives the end of a chain of any length, such as a tail or a spine, a target.</source>
        <translation>尻尾や背骨など、任意の長さのチェーンの末端にターゲットを追加します。</translation>
    </message>
    <message>
        <source>IK Settings…</source>
        <translation>IK設定…</translation>
    </message>
    <message>
        <source>Bake and Remove IK</source>
        <translation>ベイクしてIKを削除</translation>
    </message>
    <message>
        <source>Switch to IK</source>
        <translation>IKに切り替え</translation>
    </message>
    <message>
        <source>Choose a clip in the Animate workspace first.</source>
        <translation>先に「アニメート」ワークスペースでクリップを選択してください。</translation>
    </message>
    <message>
        <source>Switch to FK</source>
        <translation>FKに切り替え</translation>
    </message>
    <message>
        <source>Pin or Unpin</source>
        <translation>ピン留め/解除</translation>
    </message>
    <message>
        <source>Add Aim</source>
        <translation>エイムを追加</translation>
    </message>
    <message>
        <source>Makes the node selected first point at the second or, selected alone, at a new control.</source>
        <translation>最初に選択したノードを2番目のノードに向けます。1つだけ選択した場合は、新しいコントローラーに向けます。</translation>
    </message>
    <message>
        <source>Select the node that aims, and Shift+click its target if it has one.</source>
        <translation>エイムさせるノードを選択し、ターゲットがあればShift+クリックしてください。</translation>
    </message>
    <message>
        <source>Share Rotation…</source>
        <translation>回転を分配…</translation>
    </message>
    <message>
        <source>Select the twist bone, then Shift+click the joint that it follows.</source>
        <translation>ツイストボーンを選択してから、追従先のジョイントをShift+クリックしてください。</translation>
    </message>
    <message>
        <source>Follow From Here</source>
        <translation>ここから追従</translation>
    </message>
    <message>
        <source>From this frame on, the node selected first follows the second or, selected alone, the world.</source>
        <translation>このフレーム以降、最初に選択したノードが2番目のノードに追従します。1つだけ選択した場合はワールドに追従します。</translation>
    </message>
    <message>
        <source>Select the node, and Shift+click what it is to follow.</source>
        <translation>ノードを選択し、追従先をShift+クリックしてください。</translation>
    </message>
    <message>
        <source>Remove Constraint…</source>
        <translation>コンストレイントを削除…</translation>
    </message>
    <message>
        <source>Go to Skin or Animate first.</source>
        <translation>先に「スキン」か「アニメート」に切り替えてください。</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation>ポーズをコピー</translation>
    </message>
    <message>
        <source>Copies the pose of the selection or, with nothing selected, of the whole character.</source>
        <translation>選択対象のポーズをコピーします。未選択の場合はキャラクター全体が対象です。</translation>
    </message>
    <message>
        <source>Copied the whole pose.</source>
        <translation>ポーズ全体をコピーしました。</translation>
    </message>
    <message>
        <source>Copied the pose of the selection: %L1</source>
        <translation>選択対象のポーズをコピーしました: %L1個</translation>
    </message>
    <message>
        <source>Copy a pose first.</source>
        <translation>先にポーズをコピーしてください。</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>ポーズを貼り付け</translation>
    </message>
    <message>
        <source>Gives the copied nodes the pose that they had.</source>
        <translation>コピー元のノードを、コピーしたときのポーズにします。</translation>
    </message>
    <message>
        <source>Paste Mirrored</source>
        <translation>ミラー貼り付け</translation>
    </message>
    <message>
        <source>Pastes the pose with left and right swapped.</source>
        <translation>左右を入れ替えてポーズを貼り付けます。</translation>
    </message>
    <message>
        <source>Save Pose…</source>
        <translation>ポーズを保存…</translation>
    </message>
    <message>
        <source>Keeps the pose in the library: of the selection if it holds several nodes, else of all.</source>
        <translation>ポーズをライブラリに保存します。複数のノードを選択している場合は選択対象のみ、それ以外は全体を保存します。</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Breakdown…</source>
        <translation>ブレイクダウン…</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>先に「アニメート」ワークスペースに切り替えてください。</translation>
    </message>
    <message>
        <source>Drag to pose the selection, or everything, between its previous key and its next. The ends overshoot.</source>
        <translation>ドラッグすると、選択対象または全体を前後のキーの間のポーズにします。両端ではオーバーシュートします。</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>ブレイクダウン</translation>
    </message>
    <message>
        <source>Choose a layer on the Layers page first.</source>
        <translation>先に「レイヤー」ページでレイヤーを選択してください。</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新規レイヤー</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>レイヤーを上へ</translation>
    </message>
    <message>
        <source>Moves the layer up the stack.</source>
        <translation>レイヤーを1つ上に移動します。</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>レイヤーを下へ</translation>
    </message>
    <message>
        <source>Moves the layer down the stack.</source>
        <translation>レイヤーを1つ下に移動します。</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>下と結合</translation>
    </message>
    <message>
        <source>Mask to Selection</source>
        <translation>選択対象でマスク</translation>
    </message>
    <message>
        <source>Lets the layer act only on the selection and what is under it.</source>
        <translation>レイヤーを選択対象とその下位にのみ作用させます。</translation>
    </message>
    <message>
        <source>Clear Mask</source>
        <translation>マスクをクリア</translation>
    </message>
    <message>
        <source>Lets the layer act on every node.</source>
        <translation>レイヤーをすべてのノードに作用させます。</translation>
    </message>
    <message>
        <source>Keys go into the layer “%1”</source>
        <translation>キーはレイヤー「%1」に設定されます</translation>
    </message>
    <message>
        <source>Key Layer Weight</source>
        <translation>レイヤーのウェイトにキーを設定</translation>
    </message>
    <message>
        <source>Keys the weight on this frame, or removes the key that is there. Once it has keys, every change makes one.</source>
        <translation>このフレームでウェイトにキーを打つか、既存のキーを削除します。キーがある場合は変更のたびにキーが作られます。</translation>
    </message>
    <message>
        <source>Share with Selected Clips</source>
        <translation>選択中のクリップと共有</translation>
    </message>
    <message>
        <source>Choose a layer, then Ctrl+click the other clips in the list.</source>
        <translation>レイヤーを選び、リストで他のクリップをCtrl+クリックしてください。</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>共有を解除</translation>
    </message>
    <message>
        <source>Makes the layer this clip&apos;s alone. The other clips keep theirs.</source>
        <translation>レイヤーをこのクリップ専用にします。他のクリップのものは残ります。</translation>
    </message>
</context>
<context>
    <name>sinew::Preconditions</name>
    <message>
        <source>Select something first.</source>
        <translation>先に対象を選択してください。</translation>
    </message>
    <message>
        <source>Select only joints first.</source>
        <translation>先にジョイントのみを選択してください。</translation>
    </message>
    <message>
        <source>Select only meshes first.</source>
        <translation>先にメッシュのみを選択してください。</translation>
    </message>
    <message>
        <source>Choose or add a clip first.</source>
        <translation>先にクリップを選択または追加してください。</translation>
    </message>
    <message>
        <source>Go to the Rig workspace first.</source>
        <translation>先に「リグ」ワークスペースに切り替えてください。</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>先にメッシュを開くかインポートしてください。</translation>
    </message>
</context>
<context>
    <name>sinew::PreferencesDialog</name>
    <message>
        <source>The language and the size change when Sinew next starts.</source>
        <translation>言語とサイズは、Sinewの次回起動時に反映されます。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Interface size</source>
        <translation>UIのサイズ</translation>
    </message>
    <message>
        <source>Begin on the start screen</source>
        <translation>起動時にスタート画面を表示</translation>
    </message>
    <message>
        <source>Else Sinew begins with an empty project.</source>
        <translation>オフの場合、Sinewは空のプロジェクトで起動します。</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Puts the preferences, the shortcuts and the layout back as they came.</source>
        <translation>環境設定、ショートカット、レイアウトを初期状態に戻します。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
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
        <translation>ほか%L1件。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Selects the joint or mesh that this is about.</source>
        <translation>該当するジョイントまたはメッシュを選択します。</translation>
    </message>
</context>
<context>
    <name>sinew::ProjectFile</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1を開いています</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1を保存中</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を保存しました。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1をエクスポート中</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>%1をエクスポートしました (%2)。</translation>
    </message>
</context>
<context>
    <name>sinew::RadiusTool</name>
    <message>
        <source>Click: select a bone · Drag its handle: set its radius and bind by inverse distance · Right-click it: use the common radius</source>
        <translation>クリック: ボーンを選択 · ハンドルをドラッグ: 半径を設定して逆距離でバインド · ハンドルを右クリック: 共通の半径を使用</translation>
    </message>
</context>
<context>
    <name>sinew::ReachTool</name>
    <message>
        <source>Shift: only up and down, or only level · Esc: cancel</source>
        <translation>Shift: 垂直または水平に限定 · Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag a joint, a control or a trail&apos;s key · Shift+click: add, to drag several · %1: pin</source>
        <translation>ジョイント、コントローラー、軌跡のキーをドラッグ · Shift+クリック: 追加して同時にドラッグ · %1: ピン留め</translation>
    </message>
    <message>
        <source>How many joints bend. Left empty, those up to where the skeleton branches.</source>
        <translation>曲げるジョイントの数。空欄の場合は、スケルトンの分岐点までです。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>The solver. Automatic solves arms and legs analytically.</source>
        <translation>ソルバー。「自動」では腕と脚を解析的に計算します。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Damped least squares</source>
        <translation>減衰最小二乗法</translation>
    </message>
    <message>
        <source>Jacobian transpose</source>
        <translation>ヤコビアン転置法</translation>
    </message>
    <message>
        <source>Keep orientation</source>
        <translation>向きを維持</translation>
    </message>
    <message>
        <source>The dragged joint keeps facing as it does.</source>
        <translation>ドラッグするジョイントの向きを保ちます。</translation>
    </message>
    <message>
        <source>Frame %L1</source>
        <translation>フレーム%L1</translation>
    </message>
</context>
<context>
    <name>sinew::ReadingAttempt</name>
    <message>
        <source>Reading %1</source>
        <translation>%1を読み込み中</translation>
    </message>
</context>
<context>
    <name>sinew::ReceiptView</name>
    <message>
        <source>Go There</source>
        <translation>該当箇所へ</translation>
    </message>
    <message>
        <source>Shows the clip and the moment of the worst error.</source>
        <translation>誤差が最大となるクリップと時点を表示します。</translation>
    </message>
    <message>
        <source>Beyond the tolerance of %L1 mm</source>
        <translation>許容誤差の%L1 mmを超えています</translation>
    </message>
    <message>
        <source>Plays as authored, within %L1 mm</source>
        <translation>誤差%L1 mm以内で制作どおりに再生されます</translation>
    </message>
    <message>
        <source>After an export, the file is read back and played beside the project. Its worst error shows here.</source>
        <translation>エクスポート後にファイルを読み戻し、プロジェクトと比較再生します。最大誤差がここに表示されます。</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1個のファイル</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Clips: %L2
Keys: %L3 (%L4 in the project)</source>
        <translation>頂点: %L1 · クリップ: %L2
キー: %L3 (プロジェクトでは%L4)</translation>
    </message>
    <message>
        <source>The project has changed since this export.</source>
        <translation>このエクスポートの後にプロジェクトが変更されました。</translation>
    </message>
    <message>
        <source>A key here is a whole translation, rotation or scale. Reduce Keys counts each axis.</source>
        <translation>ここでは移動・回転・スケールの全軸を1つのキーと数えます。「キーを削減」は軸ごとに数えます。</translation>
    </message>
</context>
<context>
    <name>sinew::RecipeCommands</name>
    <message>
        <source>Adjust Last Edit…</source>
        <translation>直前の編集を調整…</translation>
    </message>
    <message>
        <source>Does the last edit again with other values.</source>
        <translation>直前の編集を別の値でやり直します。</translation>
    </message>
    <message>
        <source>Make an edit first.</source>
        <translation>先に編集を行ってください。</translation>
    </message>
    <message>
        <source>The last edit has no values.</source>
        <translation>直前の編集には調整できる値がありません。</translation>
    </message>
    <message>
        <source>Record Recipe</source>
        <translation>レシピを記録</translation>
    </message>
    <message>
        <source>Records your edits, to repeat them on other files. Turn it off to save them.</source>
        <translation>ほかのファイルで繰り返せるように、編集を記録します。オフにすると保存できます。</translation>
    </message>
    <message>
        <source>Discard Recording</source>
        <translation>記録を破棄</translation>
    </message>
    <message>
        <source>Stops recording without saving. The edits stay.</source>
        <translation>保存せずに記録を停止します。編集内容は残ります。</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>記録中ではありません。</translation>
    </message>
    <message>
        <source>Run Recipe…</source>
        <translation>レシピを実行…</translation>
    </message>
    <message>
        <source>Repeats recorded edits on this project, as one undo step.</source>
        <translation>記録した編集をこのプロジェクトで繰り返します。1回の操作で元に戻せます。</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation>レシピを保存</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>レシピ (*.json)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を保存しました。</translation>
    </message>
    <message>
        <source>Run Recipe</source>
        <translation>レシピを実行</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1を読み込み中</translation>
    </message>
</context>
<context>
    <name>sinew::Recorder</name>
    <message>
        <source>Another project was opened, so the recording starts again.</source>
        <translation>別のプロジェクトが開かれたため、記録を最初からやり直します。</translation>
    </message>
</context>
<context>
    <name>sinew::Recovery</name>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation>自動保存が機能していないため、こまめに保存してください。%1</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>復元中</translation>
    </message>
</context>
<context>
    <name>sinew::ReduceControl</name>
    <message>
        <source>How far a joint or the skin may stray, in millimetres</source>
        <translation>ジョイントやスキンのずれの上限 (ミリメートル)</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>How far a joint or the skin may stray, in millimetres. Drag to preview fewer or more keys.</source>
        <translation>ジョイントやスキンのずれの上限 (ミリメートル)。ドラッグすると、キーを増減した結果をプレビューできます。</translation>
    </message>
    <message>
        <source>Ends the preview, and leaves the clip as it is.</source>
        <translation>クリップを変更せずにプレビューを終了します。</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>キーを削減</translation>
    </message>
    <message>
        <source>Fits curves with few keys to the clip, within the tolerance on the Takes page.</source>
        <translation>「テイク」ページの許容誤差内で、少ないキーのカーブをクリップにフィットします。</translation>
    </message>
    <message>
        <source>Fitting curves</source>
        <translation>カーブをフィット中</translation>
    </message>
    <message>
        <source>%L1 of %L2 keys (%L3 %). Largest error: %L4 mm.</source>
        <translation>キー%L2個中%L1個 (%L3 %)。最大誤差: %L4 mm。</translation>
    </message>
    <message>
        <source>Drag the slider to preview the clip with fewer keys.</source>
        <translation>スライダーをドラッグすると、キーを減らしたクリップをプレビューできます。</translation>
    </message>
    <message>
        <source>Fewer keys were only previewed. Press Reduce Keys to keep them.</source>
        <translation>キーの削減はプレビューのみでした。確定するには「キーを削減」を押してください。</translation>
    </message>
</context>
<context>
    <name>sinew::ReferenceFeature</name>
    <message>
        <source>References…</source>
        <translation>リファレンス…</translation>
    </message>
    <message>
        <source>Pictures behind the character, and a clip&apos;s video and sound.</source>
        <translation>キャラクターの後ろの画像と、クリップの動画・音声です。</translation>
    </message>
    <message>
        <source>Video over the View</source>
        <translation>動画をビューに重ねる</translation>
    </message>
    <message>
        <source>Lays the clip&apos;s video over the whole view, to trace it.</source>
        <translation>トレースできるよう、クリップの動画をビュー全体に重ねます。</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Find Missing References…</source>
        <translation>見つからないリファレンスを検索…</translation>
    </message>
    <message>
        <source>The project has no references.</source>
        <translation>プロジェクトにリファレンスがありません。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
</context>
<context>
    <name>sinew::ReferenceWindow</name>
    <message>
        <source>References</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Front picture</source>
        <translation>正面の画像</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>Side picture</source>
        <translation>側面の画像</translation>
    </message>
    <message>
        <source>This clip&apos;s video</source>
        <translation>このクリップの動画</translation>
    </message>
    <message>
        <source>Videos, or the first of numbered pictures (%1)</source>
        <translation>動画、または連番画像の最初の1枚 (%1)</translation>
    </message>
    <message>
        <source>This clip&apos;s sound</source>
        <translation>このクリップの音声</translation>
    </message>
    <message>
        <source>Sounds and videos (%1)</source>
        <translation>音声と動画 (%1)</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be shown. Save it as PNG or JPEG.</source>
        <translation>「%1」は表示できる画像ではありません。PNGかJPEGで保存してください。</translation>
    </message>
    <message>
        <source>Chooses the file. The project keeps its name, not a copy.</source>
        <translation>ファイルを選びます。プロジェクトにはコピーではなく名前が保存されます。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>見つかりません: %1</translation>
    </message>
    <message>
        <source>How tall the picture is, in metres</source>
        <translation>画像の高さ（メートル）</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The place that its middle lies behind, in metres</source>
        <translation>画像の中心の手前にあたる位置（メートル）</translation>
    </message>
    <message>
        <source>The frame at which it begins. Below 0 skips its beginning.</source>
        <translation>開始するフレーム。0未満では冒頭を飛ばします。</translation>
    </message>
    <message>
        <source>How much it hides what is behind it</source>
        <translation>背後を隠す度合い</translation>
    </message>
</context>
<context>
    <name>sinew::RetargetDialog</name>
    <message>
        <source>Retarget</source>
        <translation>リターゲット</translation>
    </message>
    <message>
        <source>Adds the takes as clips, and remembers your corrections.</source>
        <translation>テイクをクリップとして追加し、修正内容を記憶します。</translation>
    </message>
    <message>
        <source>Retarget %1</source>
        <translation>%1をリターゲット</translation>
    </message>
    <message>
        <source>Retarget %1 and %2 more</source>
        <translation>%1ほか%2件をリターゲット</translation>
    </message>
    <message>
        <source>Frame of the take</source>
        <translation>テイクのフレーム</translation>
    </message>
    <message>
        <source>Plays the take on both skeletons. At the far left they are at rest.</source>
        <translation>両方のスケルトンでテイクを再生します。左端ではレストポーズになります。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Joint map</source>
        <translation>ジョイントマップ</translation>
    </message>
    <message>
        <source>Which joint of the take drives each of the character&apos;s. Your corrections are in colour.</source>
        <translation>キャラクターの各ジョイントを駆動するテイクのジョイント。修正した箇所は色付きで表示されます。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The take&apos;s joint that drives the chosen one</source>
        <translation>選択したジョイントを駆動するテイクのジョイント</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>駆動元</translation>
    </message>
    <message>
        <source>All %1 clips</source>
        <translation>全%1クリップ</translation>
    </message>
    <message>
        <source>Which of the file&apos;s clips to retarget</source>
        <translation>ファイル内のリターゲットするクリップ</translation>
    </message>
    <message>
        <source>Hold planted feet</source>
        <translation>接地した足を固定</translation>
    </message>
    <message>
        <source>Keeps the feet from sliding or sinking, by IK.</source>
        <translation>IKで足の滑りや沈み込みを防ぎます。</translation>
    </message>
    <message>
        <source>Start where the character stands</source>
        <translation>キャラクターの位置から開始</translation>
    </message>
    <message>
        <source>Else a take keeps its own place on the floor.</source>
        <translation>オフの場合、テイク自身の床の上の位置が使われます。</translation>
    </message>
    <message>
        <source>Automatic Map</source>
        <translation>自動マップ</translation>
    </message>
    <message>
        <source>Drops your corrections.</source>
        <translation>修正内容を破棄します。</translation>
    </message>
    <message>
        <source>Load Map…</source>
        <translation>マップを開く…</translation>
    </message>
    <message>
        <source>Takes the pairs from a joint map file.</source>
        <translation>ジョイントマップファイルから対応付けを読み込みます。</translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation>マップを保存…</translation>
    </message>
    <message>
        <source>Writes the pairs to a file, for other projects and for scripts.</source>
        <translation>他のプロジェクトやスクリプトで使えるよう、対応付けをファイルに書き出します。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Closes this and changes nothing (Escape).</source>
        <translation>何も変更せずに閉じます (Esc)。</translation>
    </message>
    <message>
        <source>Save Joint Map</source>
        <translation>ジョイントマップを保存</translation>
    </message>
    <message>
        <source>Load Joint Map</source>
        <translation>ジョイントマップを開く</translation>
    </message>
    <message>
        <source>Joint maps (*.json)</source>
        <translation>ジョイントマップ (*.json)</translation>
    </message>
    <message>
        <source>Bind pose</source>
        <translation>バインドポーズ</translation>
    </message>
    <message>
        <source>The pose that answers to the take&apos;s standing pose. To make one, pose the character and save it on the Poses page.</source>
        <translation>テイクの立ちポーズに対応するポーズ。ポーズを付けてポーズページで保存すると作れます。</translation>
    </message>
    <message>
        <source>Keep limbs out of the body</source>
        <translation>手足を体にめり込ませない</translation>
    </message>
    <message>
        <source>Arms clear the skin, legs clear each other, and what the take touches is touched.</source>
        <translation>腕はスキンを、脚は互いを避け、テイクで触れているものには触れます。</translation>
    </message>
    <message>
        <source>Arm space</source>
        <translation>腕の開き</translation>
    </message>
    <message>
        <source>Lifts the arms from the trunk, in degrees. The character remembers it.</source>
        <translation>腕を胴から離す角度（度）。キャラクターごとに記憶されます。</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>立ち方</translation>
    </message>
    <message>
        <source>Moves each foot outwards, in metres. The character remembers it.</source>
        <translation>各足を外へ出す量（メートル）。キャラクターごとに記憶されます。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基準</translation>
    </message>
</context>
<context>
    <name>sinew::RigFeature</name>
    <message>
        <source>Draw Joints</source>
        <translation>ジョイントを描画</translation>
    </message>
    <message>
        <source>Click along a limb to lay a chain of joints inside it.</source>
        <translation>手足に沿ってクリックし、その内部にジョイントチェーンを配置します。</translation>
    </message>
    <message>
        <source>Draw Tube</source>
        <translation>チューブを描画</translation>
    </message>
    <message>
        <source>Draw a tail or tentacle with its own joint chain.</source>
        <translation>専用のジョイントチェーンを持つ尻尾や触手を描画します。</translation>
    </message>
    <message>
        <source>Auto-Rig</source>
        <translation>自動リグ</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>押し出し</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>ジョイントを挿入</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>分割…</translation>
    </message>
    <message>
        <source>Make Root</source>
        <translation>ルートにする</translation>
    </message>
    <message>
        <source>Orient…</source>
        <translation>方向付け…</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>ソケットを追加</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Symmetry Plane…</source>
        <translation>対称面…</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Repeats every edit of the skeleton, its constraints and its physics on the other side, and keeps left and right names in step.</source>
        <translation>スケルトン、コンストレイント、物理への編集を反対側にも適用し、左右の名前をそろえます。</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>テンプレートとして保存…</translation>
    </message>
    <message>
        <source>Saves this skeleton, so that Auto-Rig can fit it to other characters.</source>
        <translation>「自動リグ」で他のキャラクターにフィットできるよう、このスケルトンを保存します。</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>テンプレートとして保存</translation>
    </message>
    <message>
        <source>Sinew project (*.sinew)</source>
        <translation>Sinewプロジェクト (*.sinew)</translation>
    </message>
    <message>
        <source>Build a skeleton first.</source>
        <translation>先にスケルトンを作成してください。</translation>
    </message>
    <message>
        <source>Recognise Parts</source>
        <translation>部位を認識</translation>
    </message>
    <message>
        <source>Swap Left and Right</source>
        <translation>左右を入れ替え</translation>
    </message>
    <message>
        <source>Find Tip</source>
        <translation>先端を検出</translation>
    </message>
    <message>
        <source>Puts the tip of the selected bone at the far end of its skin.</source>
        <translation>選択中のボーンの先端をスキンの遠端に置きます。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Finds the limbs of any creature, and fits a skeleton into them for you to correct.</source>
        <translation>あらゆる生き物の手足を見つけ、修正可能なスケルトンを合わせます。</translation>
    </message>
    <message>
        <source>Edit Parts</source>
        <translation>部位を編集</translation>
    </message>
    <message>
        <source>Adds, changes or removes a limb of a finished rig, and keeps its weights and clips.</source>
        <translation>完成したリグの手足を追加、変更、削除します。ウェイトとクリップは保持されます。</translation>
    </message>
    <message>
        <source>Name Chain…</source>
        <translation>チェーンに名前を付ける…</translation>
    </message>
</context>
<context>
    <name>sinew::RippleTool</name>
    <message>
        <source>Click: poke at this frame · Ctrl: bulge · Right-click a poke: remove it · [ ]: size</source>
        <translation>クリック: このフレームでプッシュ · Ctrl: 膨らませる · プッシュを右クリック: 削除 · [ ]: サイズ</translation>
    </message>
    <message>
        <source>Drag: paint where the mesh ripples · Ctrl: erase · [ ]: size</source>
        <translation>ドラッグ: 波紋の範囲をペイント · Ctrl: 消去 · [ ]: サイズ</translation>
    </message>
    <message>
        <source>Whether a click pokes the mesh, or paints where it may ripple</source>
        <translation>クリックでメッシュをプッシュするか、波紋が起こる範囲をペイントするか</translation>
    </message>
    <message>
        <source>Poke</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>Paint mask</source>
        <translation>マスクを塗る</translation>
    </message>
    <message>
        <source>The radius of a poke or of the brush, in metres ([ and ])</source>
        <translation>プッシュまたはブラシの半径 (メートル、[ と ] で変更)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>How deep a new poke is, in metres</source>
        <translation>新しいプッシュの深さ (メートル)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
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
        <translation>全ジョイントを選択</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>すべて選択解除</translation>
    </message>
    <message>
        <source>Select Branch</source>
        <translation>階層を選択</translation>
    </message>
    <message>
        <source>Adds everything under the selection.</source>
        <translation>選択対象の下位にあるものをすべて選択に追加します。</translation>
    </message>
    <message>
        <source>Select Other Side</source>
        <translation>反対側を選択</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translation>親を選択</translation>
    </message>
    <message>
        <source>Select Child</source>
        <translation>子を選択</translation>
    </message>
    <message>
        <source>Select Previous Sibling</source>
        <translation>前の兄弟を選択</translation>
    </message>
    <message>
        <source>Select Next Sibling</source>
        <translation>次の兄弟を選択</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Deletes the selection and all under it. Skin weights go to the parent.</source>
        <translation>選択対象とその下位をすべて削除します。スキンウェイトは親に移ります。</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>溶解</translation>
    </message>
    <message>
        <source>Deletes only the selection. Its children keep their place and motion.</source>
        <translation>選択対象だけを削除します。子の位置とモーションは保たれます。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Batch Rename…</source>
        <translation>名前を一括変更…</translation>
    </message>
    <message>
        <source>Parent to Last Selected</source>
        <translation>最後の選択を親にする</translation>
    </message>
    <message>
        <source>Select the children, then Shift+click the parent.</source>
        <translation>子を選択してから、親をShift+クリックしてください。</translation>
    </message>
    <message>
        <source>Clear Parent</source>
        <translation>親子関係を解除</translation>
    </message>
    <message>
        <source>Makes the selection roots, leaving them where they are.</source>
        <translation>選択対象を、位置を保ったままルートにします。</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>表示/非表示</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>単独表示</translation>
    </message>
    <message>
        <source>Hides everything but the selection.</source>
        <translation>選択対象以外をすべて非表示にします。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Shows everything that is hidden.</source>
        <translation>非表示のものをすべて表示します。</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>ロック/ロック解除</translation>
    </message>
    <message>
        <source>Add Box…</source>
        <translation>ボックスを追加…</translation>
    </message>
    <message>
        <source>Add Sphere…</source>
        <translation>球を追加…</translation>
    </message>
    <message>
        <source>Add Cylinder…</source>
        <translation>円柱を追加…</translation>
    </message>
    <message>
        <source>Add Plane…</source>
        <translation>平面を追加…</translation>
    </message>
    <message>
        <source>With a joint or a socket selected, it becomes a rigid prop there.</source>
        <translation>ジョイントまたはソケットを選択していると、そこに固定された小道具になります。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>Attach as Prop</source>
        <translation>プロップとして固定</translation>
    </message>
    <message>
        <source>Fixes the selected meshes rigidly to the joint selected last.</source>
        <translation>選択したメッシュを、最後に選択したジョイントに固定します。</translation>
    </message>
    <message>
        <source>Select the meshes, then Shift+click the joint.</source>
        <translation>メッシュを選択してから、ジョイントをShift+クリックしてください。</translation>
    </message>
    <message>
        <source>Transform Mesh…</source>
        <translation>メッシュを変形…</translation>
    </message>
    <message>
        <source>Apply Transform</source>
        <translation>トランスフォームを適用</translation>
    </message>
    <message>
        <source>Height and Facing…</source>
        <translation>高さと向き…</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>先にファイルを開くか、何かを作成してください。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>名前で検索</translation>
    </message>
    <message>
        <source>Shows only the nodes whose names hold this text.</source>
        <translation>名前にこのテキストを含むノードのみ表示します。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Selects the character&apos;s joints and their controls.</source>
        <translation>キャラクターのジョイントとそのコントローラーを選択します。</translation>
    </message>
    <message>
        <source>Goes to the same nodes on the other side.</source>
        <translation>反対側の同じノードを選択します。</translation>
    </message>
    <message>
        <source>Show or Hide in the Game</source>
        <translation>ゲーム内の表示を切り替え</translation>
    </message>
</context>
<context>
    <name>sinew::SceneTree</name>
    <message>
        <source>Scene tree</source>
        <translation>シーンツリー</translation>
    </message>
    <message>
        <source>Lock or unlock (%1)</source>
        <translation>ロック/ロック解除 (%1)</translation>
    </message>
    <message>
        <source>Hide or show (%1)</source>
        <translation>表示/非表示 (%1)</translation>
    </message>
    <message>
        <source>Open or import a model, and its parts appear here.</source>
        <translation>モデルを開くかインポートすると、構成要素がここに表示されます。</translation>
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
        <translation>ドラッグ: スカルプト · Shift: スムーズ · Ctrl: 収縮または消去 · [ ]: サイズ</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres ([ and ])</source>
        <translation>ブラシの半径 (メートル、[ と ] で変更)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Strength, from 0 to 1. Pen pressure scales it.</source>
        <translation>強さ (0から1)。筆圧で変化します。</translation>
    </message>
    <message>
        <source>What the brush does</source>
        <translation>ブラシの動作</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>グラブ</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Inflate</source>
        <translation>膨張</translation>
    </message>
    <message>
        <source>Deflate</source>
        <translation>収縮</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>フラット化</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Whether the brush reaches all that is inside it, or only along the surface</source>
        <translation>ブラシの内側すべてに作用するか、表面に沿ってのみ作用するか</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Sculpts the other side too. A shape or a corrective of one side gets its twin.</source>
        <translation>反対側もスカルプトします。片側の形状や補正形状には対になる形状が作られます。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Sculpts only the selected meshes, and drives a corrective by the selected joints.</source>
        <translation>選択したメッシュだけをスカルプトし、補正形状を選択したジョイントで駆動します。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Sculpting a corrective for this pose</source>
        <translation>このポーズの補正形状をスカルプト中</translation>
    </message>
    <message>
        <source>Sculpting “%1”</source>
        <translation>「%1」をスカルプト中</translation>
    </message>
</context>
<context>
    <name>sinew::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
</context>
<context>
    <name>sinew::SelectTool</name>
    <message>
        <source>Click: select · Shift: add or remove · Drag: box · Double-click: mesh · %1, %2, %3: move, rotate, scale</source>
        <translation>クリック: 選択 · Shift: 追加/除外 · ドラッグ: 矩形選択 · ダブルクリック: メッシュ · %1、%2、%3: 移動、回転、スケール</translation>
    </message>
</context>
<context>
    <name>sinew::SelectionSets</name>
    <message>
        <source>Selects this set. Shift adds it to the selection.</source>
        <translation>このセットを選択します。Shiftで選択に追加します。</translation>
    </message>
    <message>
        <source>Delete the selection set</source>
        <translation>この選択セットを削除</translation>
    </message>
</context>
<context>
    <name>sinew::Session</name>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>The stepped preview is off, since this frame lies between keys.</source>
        <translation>このフレームはキーの間にあるため、ステップのプレビューをオフにしました。</translation>
    </message>
</context>
<context>
    <name>sinew::ShapeSection</name>
    <message>
        <source>Create Controls builds an animator&apos;s rig from the parts. Select any node to give it a shape of its own.</source>
        <translation>「コントローラーを作成」は部位からアニメーション用のリグを作ります。ノードを選択すると独自の形を付けられます。</translation>
    </message>
    <message>
        <source>The outline by which the node is seen and picked</source>
        <translation>ノードの表示と選択に使う輪郭</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Its width, in metres</source>
        <translation>幅 (メートル)</translation>
    </message>
    <message>
        <source>Where it is from the node, in metres</source>
        <translation>ノードからの位置（メートル）</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Its turn on the node, in degrees</source>
        <translation>ノード上での回転（度）</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>色…</translation>
    </message>
    <message>
        <source>Gives the shape a colour of its own.</source>
        <translation>形に独自の色を付けます。</translation>
    </message>
    <message>
        <source>Colour by Side</source>
        <translation>左右で色分け</translation>
    </message>
    <message>
        <source>Blue on the left, red on the right and yellow in the middle</source>
        <translation>左は青、右は赤、中央は黄</translation>
    </message>
    <message>
        <source>Posing by hand leaves a locked channel as it is.</source>
        <translation>ロックしたチャンネルは手動のポーズ付けで変わりません。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
</context>
<context>
    <name>sinew::ShapeTree</name>
    <message>
        <source>Brows</source>
        <translation>眉</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Cheeks and nose</source>
        <translation>頬と鼻</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>顎</translation>
    </message>
    <message>
        <source>Visemes</source>
        <translation>口形素</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Correctives</source>
        <translation>補正形状</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Drag a slider, or click it to type. Left and Right step it, and the diamond keys it. Double-click a name to rename.</source>
        <translation>スライダーをドラッグするか、クリックして入力します。左右キーで増減し、ひし形でキーを設定します。名前はダブルクリックで変更します。</translation>
    </message>
</context>
<context>
    <name>sinew::ShapesFeature</name>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>先にメッシュを開くかインポートしてください。</translation>
    </message>
    <message>
        <source>The character has no shapes yet.</source>
        <translation>キャラクターにはまだ形状がありません。</translation>
    </message>
    <message>
        <source>Choose a shape in the Shapes panel first.</source>
        <translation>先に「形状」パネルで形状を選んでください。</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新規形状</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Rename Shape…</source>
        <translation>形状の名前を変更…</translation>
    </message>
    <message>
        <source>Group Shapes…</source>
        <translation>形状をグループ化…</translation>
    </message>
    <message>
        <source>Duplicate Shape</source>
        <translation>形状を複製</translation>
    </message>
    <message>
        <source>Mirror Shape</source>
        <translation>形状をミラー</translation>
    </message>
    <message>
        <source>Split into Left and Right</source>
        <translation>左右に分割</translation>
    </message>
    <message>
        <source>Delete Shapes</source>
        <translation>形状を削除</translation>
    </message>
    <message>
        <source>Reset Shapes</source>
        <translation>形状をリセット</translation>
    </message>
    <message>
        <source>Sets every slider that is raised back to 0. In a clip, that makes keys.</source>
        <translation>すべてのスライダーを0に戻します。クリップではキーが作られます。</translation>
    </message>
    <message>
        <source>Shape from File…</source>
        <translation>ファイルから形状を作成…</translation>
    </message>
    <message>
        <source>Transfer Shapes from File…</source>
        <translation>ファイルから形状を転送…</translation>
    </message>
    <message>
        <source>Select the meshes that take, then Shift+click the one that gives.</source>
        <translation>転送先のメッシュを選択してから、転送元をShift+クリックしてください。</translation>
    </message>
    <message>
        <source>Shape from Mesh</source>
        <translation>メッシュから形状を作成</translation>
    </message>
    <message>
        <source>Makes a shape of how the mesh selected last, a remodelled copy, differs from the first.</source>
        <translation>最後に選択したメッシュ (変形したコピー) と最初のメッシュの差から形状を作ります。</translation>
    </message>
    <message>
        <source>Transfer Shapes</source>
        <translation>形状を転送</translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the shapes of the mesh selected last.</source>
        <translation>衣服など選択したメッシュに、最後に選択したメッシュの形状を与えます。</translation>
    </message>
    <message>
        <source>Import Shape Animation…</source>
        <translation>形状アニメーションをインポート…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>スカルプト</translation>
    </message>
    <message>
        <source>Sculpt the chosen shape or, on a posed mesh, a corrective for that pose.</source>
        <translation>選んだ形状をスカルプトします。ポーズ中のメッシュでは、そのポーズの補正形状を作ります。</translation>
    </message>
    <message>
        <source>Sculpt Corrective</source>
        <translation>補正形状をスカルプト</translation>
    </message>
    <message>
        <source>Mends how this pose looks. What you sculpt shows whenever the joints there bend this way.</source>
        <translation>このポーズの見た目を直します。スカルプトした内容は、ジョイントが同じように曲がるたびに現れます。</translation>
    </message>
    <message>
        <source>Pose a joint in the Skin or Animate workspace first.</source>
        <translation>先に「スキン」か「アニメート」ワークスペースでジョイントをポーズしてください。</translation>
    </message>
    <message>
        <source>Add Driver…</source>
        <translation>ドライバーを追加…</translation>
    </message>
    <message>
        <source>Add Face Controls…</source>
        <translation>顔のコントロールを追加…</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Find a shape</source>
        <translation>形状を検索</translation>
    </message>
    <message>
        <source>Shows only the shapes whose name or group holds this text.</source>
        <translation>名前かグループにこのテキストを含む形状だけを表示します。</translation>
    </message>
    <message>
        <source>More for shapes</source>
        <translation>形状のその他の操作</translation>
    </message>
    <message>
        <source>There are no shapes yet. Add one and sculpt it, or pose a joint and sculpt a corrective.</source>
        <translation>形状はまだありません。追加してスカルプトするか、ジョイントをポーズして補正形状をスカルプトしてください。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>ドライバー</translation>
    </message>
</context>
<context>
    <name>sinew::ShareBars</name>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>記述</translation>
    </message>
</context>
<context>
    <name>sinew::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Find by name or key</source>
        <translation>名前またはショートカットで検索</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Gives every action its original keys.</source>
        <translation>すべてのアクションのショートカットを初期状態に戻します。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Click here, then press the keys for the chosen action.</source>
        <translation>ここをクリックしてから、選択したアクションに割り当てるキーを押してください。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Leaves the chosen action without keys.</source>
        <translation>選択したアクションのショートカットを解除します。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Gives the chosen action its original keys.</source>
        <translation>選択したアクションのショートカットを初期状態に戻します。</translation>
    </message>
    <message>
        <source>These keys were taken from “%1”.</source>
        <translation>このショートカットは「%1」から解除されました。</translation>
    </message>
</context>
<context>
    <name>sinew::ShownCurves</name>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>IK blend</source>
        <translation>IKブレンド</translation>
    </message>
    <message>
        <source>Foot roll</source>
        <translation>フットロール</translation>
    </message>
    <message>
        <source>Aim weight</source>
        <translation>エイムのウェイト</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Morph %1</source>
        <translation>モーフ %1</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Foot bank</source>
        <translation>フットバンク</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>ストレッチ</translation>
    </message>
    <message>
        <source>Curl</source>
        <translation>カール</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>スプレッド</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>sinew::SimilarityMap</name>
    <message>
        <source>Similarity map</source>
        <translation>類似度マップ</translation>
    </message>
    <message>
        <source>The first take runs down and the second across; bright frames are alike. White dots are transitions of the graph, rings are too rough or dead ends, and red ones are forbidden. Click one to preview or forbid it.</source>
        <translation>縦が1つ目のテイク、横が2つ目のテイクで、明るいほどフレームが似ています。白い点はグラフの遷移、輪は粗すぎる遷移や行き止まり、赤は禁止した遷移です。クリックするとプレビューや禁止ができます。</translation>
    </message>
</context>
<context>
    <name>sinew::SizeCurve</name>
    <message>
        <source>The size at each tolerance. Drag to choose one.</source>
        <translation>許容誤差ごとのサイズ。ドラッグして選びます。</translation>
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
        <translation>エンジンが読める範囲で、許容誤差を使って glTF ファイルを小さくします。</translation>
    </message>
    <message>
        <source>Compress</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>Open or build something first.</source>
        <translation>先にファイルを開くか、何かを作成してください。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>%1, with a worst error of %L2 mm.</source>
        <translation>%1、最大誤差 %L2 mm。</translation>
    </message>
    <message>
        <source>About %1, with a worst error of about %L2 mm.</source>
        <translation>約 %1、最大誤差 約 %L2 mm。</translation>
    </message>
</context>
<context>
    <name>sinew::SkinFeature</name>
    <message>
        <source>Bind a mesh first.</source>
        <translation>先にメッシュをバインドしてください。</translation>
    </message>
    <message>
        <source>Go to the Skin workspace first.</source>
        <translation>先に「スキン」ワークスペースに切り替えてください。</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>ウェイトペイント</translation>
    </message>
    <message>
        <source>Paint how much the selected joint moves the skin.</source>
        <translation>選択したジョイントがスキンを動かす度合いをペイントします。</translation>
    </message>
    <message>
        <source>Select Vertices</source>
        <translation>頂点を選択</translation>
    </message>
    <message>
        <source>Choose the vertices that painting and binding may change.</source>
        <translation>ペイントとバインドで変更できる頂点を選択します。</translation>
    </message>
    <message>
        <source>Bone Radii</source>
        <translation>ボーン半径</translation>
    </message>
    <message>
        <source>See and drag how far each bone reaches in inverse-distance binding.</source>
        <translation>逆距離バインドでの各ボーンの影響範囲を表示し、ドラッグで調整します。</translation>
    </message>
    <message>
        <source>Select a joint first.</source>
        <translation>先にジョイントを選択してください。</translation>
    </message>
    <message>
        <source>Flood…</source>
        <translation>塗りつぶし…</translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation>スムーズ…</translation>
    </message>
    <message>
        <source>Prune…</source>
        <translation>微小ウェイトを削除…</translation>
    </message>
    <message>
        <source>Limit Influences…</source>
        <translation>インフルエンスを制限…</translation>
    </message>
    <message>
        <source>Mirror Weights…</source>
        <translation>ウェイトをミラー…</translation>
    </message>
    <message>
        <source>Move Weights</source>
        <translation>ウェイトを移動</translation>
    </message>
    <message>
        <source>Hands the weights of the joint selected first to the one selected last.</source>
        <translation>最初に選択したジョイントのウェイトを、最後に選択したジョイントに移します。</translation>
    </message>
    <message>
        <source>Select the joint that gives, then Shift+click the one that takes.</source>
        <translation>移動元のジョイントを選択してから、移動先をShift+クリックしてください。</translation>
    </message>
    <message>
        <source>Transfer Weights</source>
        <translation>ウェイトを転送</translation>
    </message>
    <message>
        <source>Gives the selected meshes, such as clothes, the weights of the mesh selected last.</source>
        <translation>選択したメッシュ (衣服など) に、最後に選択したメッシュのウェイトを転送します。</translation>
    </message>
    <message>
        <source>Select the clothes, then Shift+click the body.</source>
        <translation>衣服を選択してから、体をShift+クリックしてください。</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>可動域テスト</translation>
    </message>
    <message>
        <source>Range of motion</source>
        <translation>可動域テスト</translation>
    </message>
    <message>
        <source>Lock or Unlock Weights</source>
        <translation>ウェイトをロック/ロック解除</translation>
    </message>
    <message>
        <source>A locked joint&apos;s weights are changed neither by painting nor by binding.</source>
        <translation>ロックしたジョイントのウェイトは、ペイントでもバインドでも変更されません。</translation>
    </message>
    <message>
        <source>Unbind</source>
        <translation>バインド解除</translation>
    </message>
    <message>
        <source>Removes the selected meshes&apos; weights, leaving them where they are.</source>
        <translation>選択したメッシュのウェイトを、位置を保ったまま削除します。</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Adds the neighbours of the selected vertices.</source>
        <translation>選択した頂点に隣接する頂点を選択に追加します。</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Drops the selected vertices at the edge.</source>
        <translation>選択範囲の縁にある頂点を選択から外します。</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>選択解除</translation>
    </message>
    <message>
        <source>With no vertices selected, all can be painted.</source>
        <translation>頂点を選択していないときは、すべての頂点をペイントできます。</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Selects the vertices that are not selected.</source>
        <translation>選択されていない頂点を選択します。</translation>
    </message>
    <message>
        <source>Select Joint&apos;s Vertices</source>
        <translation>ジョイントの頂点を選択</translation>
    </message>
    <message>
        <source>Selects the vertices that the joint moves.</source>
        <translation>そのジョイントが動かす頂点を選択します。</translation>
    </message>
    <message>
        <source>Replace Mesh…</source>
        <translation>メッシュを置換…</translation>
    </message>
    <message>
        <source>Replace Mesh</source>
        <translation>メッシュを置換</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Only the selected vertices can change (%1 deselects)</source>
        <translation>選択した頂点のみ変更できます (%1で選択解除)</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>スナップショットを作成</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>スナップショット</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>ウェイト</translation>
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
        <translation>バインド</translation>
    </message>
    <message>
        <source>Open or import a mesh first.</source>
        <translation>先にメッシュを開くかインポートしてください。</translation>
    </message>
    <message>
        <source>Build a skeleton in the Rig workspace first.</source>
        <translation>先に「リグ」ワークスペースでスケルトンを作成してください。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Nothing is bound yet. Press Bind to make the mesh follow the skeleton.</source>
        <translation>まだ何もバインドされていません。「バインド」を押すと、メッシュがスケルトンに追従します。</translation>
    </message>
    <message>
        <source>Rebind Joints</source>
        <translation>選択を再バインド</translation>
    </message>
    <message>
        <source>Gives only the selected joints fresh weights. The others share the rest as before.</source>
        <translation>選択したジョイントのウェイトのみ計算し直します。他のジョイントは、残りを元の比率で分け合います。</translation>
    </message>
    <message>
        <source>Select the joints first.</source>
        <translation>先にジョイントを選択してください。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Check Deformation</source>
        <translation>変形をチェック</translation>
    </message>
    <message>
        <source>Bends every joint and lists the worst places.</source>
        <translation>すべてのジョイントを曲げ、問題の大きい箇所を一覧表示します。</translation>
    </message>
    <message>
        <source>Find a joint</source>
        <translation>ジョイントを検索</translation>
    </message>
    <message>
        <source>Shows only the joints whose names hold this text.</source>
        <translation>名前にこのテキストを含むジョイントのみ表示します。</translation>
    </message>
    <message>
        <source>Weights of the selected vertices</source>
        <translation>選択した頂点のウェイト</translation>
    </message>
    <message>
        <source>Type a weight from 0 to 1. The vertex&apos;s other joints make room for it.</source>
        <translation>0～1のウェイトを入力します。その頂点の他のジョイントのウェイトは自動で調整されます。</translation>
    </message>
    <message>
        <source>Select vertices (V) to see their weights here. While any are selected, only they can be painted or bound.</source>
        <translation>頂点を選択 (V) すると、ここにウェイトが表示されます。選択中は、その頂点だけがペイントやバインドの対象になります。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Makes the selected meshes, or all, follow the skeleton. Locked and painted weights stay, and so do those outside any selected vertices.</source>
        <translation>選択したメッシュ（なければすべて）をスケルトンに従わせます。ロック済み・ペイント済みのウェイトと、選択した頂点以外のウェイトは残ります。</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>スナップ</translation>
    </message>
</context>
<context>
    <name>sinew::Snapping</name>
    <message>
        <source>Limb&apos;s middle</source>
        <translation>手足の中心</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>スナップなし</translation>
    </message>
</context>
<context>
    <name>sinew::SnapshotsPanel</name>
    <message>
        <source>Take a snapshot before you try something. You can then compare with it, blend it, or brush it back in.</source>
        <translation>何かを試す前にスナップショットを作成しましょう。後で比較、ブレンド、塗り戻しができます。</translation>
    </message>
    <message>
        <source>Snapshots of the weights</source>
        <translation>ウェイトのスナップショット</translation>
    </message>
    <message>
        <source>Double-click to rename. The Snapshot brush paints the chosen one back in.</source>
        <translation>ダブルクリックで名前を変更します。スナップショットブラシは選んだものを塗り戻します。</translation>
    </message>
    <message>
        <source>Hold to Compare</source>
        <translation>押して比較</translation>
    </message>
    <message>
        <source>Shows the snapshot&apos;s weights while it is held down.</source>
        <translation>押している間、スナップショットのウェイトを表示します。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Puts the snapshot&apos;s weights back, on the selected vertices or on all.</source>
        <translation>スナップショットのウェイトを、選択した頂点またはすべての頂点に戻します。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
</context>
<context>
    <name>sinew::SpaceActions</name>
    <message>
        <source>Select what is to move, choose this, and click where it goes.</source>
        <translation>動かすものを選択してこれを実行し、移動先をクリックします。</translation>
    </message>
    <message>
        <source>Snap to Node</source>
        <translation>ノードにスナップ</translation>
    </message>
    <message>
        <source>Click the node to snap to.</source>
        <translation>スナップ先のノードをクリックしてください。</translation>
    </message>
    <message>
        <source>Snap over a Range…</source>
        <translation>範囲でスナップ…</translation>
    </message>
    <message>
        <source>Hold in the World…</source>
        <translation>ワールドに固定…</translation>
    </message>
    <message>
        <source>Moves the selection&apos;s motion to a new control, about the pivot if you have placed one with Shift+right-click.</source>
        <translation>選択対象の動きを新しいコントローラーに移します。Shift+右クリックでピボットを置いてあれば、そこが中心になります。</translation>
    </message>
    <message>
        <source>Temporary Control in the World</source>
        <translation>ワールドの一時コントローラー</translation>
    </message>
    <message>
        <source>Temporary Control on a Node</source>
        <translation>ノード上の一時コントローラー</translation>
    </message>
    <message>
        <source>Click the node that is to carry the control.</source>
        <translation>コントローラーの親にするノードをクリックしてください。</translation>
    </message>
    <message>
        <source>Bake Back</source>
        <translation>ベイクして戻す</translation>
    </message>
    <message>
        <source>Select a temporary control first.</source>
        <translation>先に一時コントローラーを選択してください。</translation>
    </message>
    <message>
        <source>Bake Constraints</source>
        <translation>コンストレイントをベイク</translation>
    </message>
    <message>
        <source>Snap and Hold</source>
        <translation>スナップと固定</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>先にアニメートのワークスペースに切り替えてください。</translation>
    </message>
</context>
<context>
    <name>sinew::SplitDialog</name>
    <message>
        <source>Cut at This Frame</source>
        <translation>このフレームで切る</translation>
    </message>
    <message>
        <source>Parts the range that the playhead is in, or starts a new one there.</source>
        <translation>再生ヘッドのある範囲を分けるか、そこから新しい範囲を始めます。</translation>
    </message>
    <message>
        <source>Each range of frames becomes a clip. Scrub the timeline, and cut.</source>
        <translation>各フレーム範囲がクリップになります。タイムラインを動かして切ってください。</translation>
    </message>
    <message>
        <source>The first frame</source>
        <translation>最初のフレーム</translation>
    </message>
    <message>
        <source>The last frame</source>
        <translation>最後のフレーム</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Leave This Range Out</source>
        <translation>この範囲を除く</translation>
    </message>
</context>
<context>
    <name>sinew::StartScreen</name>
    <message>
        <source>Projects and models that you open are listed here. You can also drop one on this window.</source>
        <translation>開いたプロジェクトやモデルがここに表示されます。このウィンドウにドロップして開くこともできます。</translation>
    </message>
    <message>
        <source>Your own work</source>
        <translation>自分の作品</translation>
    </message>
    <message>
        <source>Start with a sample</source>
        <translation>サンプルから始める</translation>
    </message>
    <message>
        <source>Rigs, skins and animates game characters.</source>
        <translation>ゲームキャラクターのリギング、スキニング、アニメーション制作を行います。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Sinew ended before “%1” was saved. The work was kept as it was at %2.</source>
        <translation>「%1」が保存される前にSinewが終了しました。%2時点の作業内容が残っています。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
</context>
<context>
    <name>sinew::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Stops the running job (Esc).</source>
        <translation>実行中の処理を停止します (Esc)。</translation>
    </message>
    <message>
        <source>Adjust: %1</source>
        <translation>調整: %1</translation>
    </message>
    <message>
        <source>Ends the recording and saves the recipe.</source>
        <translation>記録を終了し、レシピを保存します。</translation>
    </message>
    <message>
        <source>Recorded steps: %L1</source>
        <translation>記録したステップ: %L1</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>シミュレーション中</translation>
    </message>
    <message>
        <source>Vertices: %L1 · Joints: %L2</source>
        <translation>頂点: %L1 · ジョイント: %L2</translation>
    </message>
</context>
<context>
    <name>sinew::SynthesisFeature</name>
    <message>
        <source>Draw Path</source>
        <translation>パスを描画</translation>
    </message>
    <message>
        <source>Draw and edit the path on the floor that new motion follows.</source>
        <translation>新しいモーションがたどるパスを、床の上に描画、編集します。</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>操縦</translation>
    </message>
    <message>
        <source>Steer the character live by motion matching, and record the drive as a clip.</source>
        <translation>モーションマッチングでキャラクターをリアルタイムに操縦し、クリップとして記録します。</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>ライブラリ…</translation>
    </message>
    <message>
        <source>Choose the motion library&apos;s clips, and see its coverage and its motion graph.</source>
        <translation>モーションライブラリのクリップを選択し、カバー範囲とモーショングラフを確認します。</translation>
    </message>
    <message>
        <source>Use All Clips</source>
        <translation>全クリップを使用</translation>
    </message>
    <message>
        <source>Puts every clip into the motion library.</source>
        <translation>すべてのクリップをモーションライブラリに入れます。</translation>
    </message>
    <message>
        <source>Import some takes first.</source>
        <translation>先にテイクをインポートしてください。</translation>
    </message>
    <message>
        <source>Clear Path</source>
        <translation>パスをクリア</translation>
    </message>
    <message>
        <source>Removes the path from the floor.</source>
        <translation>床からパスを削除します。</translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation>パスがありません。</translation>
    </message>
    <message>
        <source>Add This Pose</source>
        <translation>このポーズを追加</translation>
    </message>
    <message>
        <source>Adds the pose of this frame to those that new motion passes through.</source>
        <translation>このフレームのポーズを、新しいモーションが経由するポーズに追加します。</translation>
    </message>
    <message>
        <source>Exporting the motion database</source>
        <translation>モーションデータベースをエクスポート中</translation>
    </message>
    <message>
        <source>Exported the motion database to %1.</source>
        <translation>モーションデータベースを%1にエクスポートしました。</translation>
    </message>
    <message>
        <source>Export Motion Database…</source>
        <translation>モーションデータベースをエクスポート…</translation>
    </message>
    <message>
        <source>Writes the library&apos;s poses and weighted features, for motion matching in a game.</source>
        <translation>ゲーム内のモーションマッチング用に、ライブラリのポーズと重み付きの特徴量を書き出します。</translation>
    </message>
    <message>
        <source>Export Motion Database</source>
        <translation>モーションデータベースをエクスポート</translation>
    </message>
    <message>
        <source>Motion database (*.smdb)</source>
        <translation>モーションデータベース (*.smdb)</translation>
    </message>
    <message>
        <source>Choose the library&apos;s clips first.</source>
        <translation>先にライブラリのクリップを選択してください。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>Build a skeleton first.</source>
        <translation>先にスケルトンを作成してください。</translation>
    </message>
    <message>
        <source>Add a Walk</source>
        <translation>歩行を追加</translation>
    </message>
    <message>
        <source>Adds a walk cycle made from the character&apos;s parts. The Cycles page of the Motion workspace changes it.</source>
        <translation>部位から作った歩行サイクルを追加します。モーションのサイクルページで変更できます。</translation>
    </message>
    <message>
        <source>Add Cycle…</source>
        <translation>サイクルを追加…</translation>
    </message>
</context>
<context>
    <name>sinew::TakesPage</name>
    <message>
        <source>Feet</source>
        <translation>足</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>クリーンアップ</translation>
    </message>
    <message>
        <source>Loop and join</source>
        <translation>ループと連結</translation>
    </message>
    <message>
        <source>Fewer keys</source>
        <translation>キーの削減</translation>
    </message>
    <message>
        <source>Retarget Takes…</source>
        <translation>テイクをリターゲット…</translation>
    </message>
    <message>
        <source>Puts the motion in BVH, FBX or glTF files on this character, whatever their skeleton.</source>
        <translation>BVH、FBX、glTFファイルのモーションを、スケルトンの違いにかかわらずこのキャラクターに適用します。</translation>
    </message>
    <message>
        <source>Open a character with a skeleton first.</source>
        <translation>先にスケルトンのあるキャラクターを開いてください。</translation>
    </message>
    <message>
        <source>Follow Character</source>
        <translation>キャラクターを追跡</translation>
    </message>
    <message>
        <source>In the Motion workspace, the view travels with the character.</source>
        <translation>「モーション」ワークスペースで、ビューがキャラクターと一緒に移動します。</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translation>接地を検出</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>足を固定</translation>
    </message>
    <message>
        <source>Resample…</source>
        <translation>リサンプル…</translation>
    </message>
    <message>
        <source>Smooth…</source>
        <translation>スムーズ…</translation>
    </message>
    <message>
        <source>Takes the jitter out of the selected joints&apos; motion, or of all.</source>
        <translation>選択したジョイントまたはすべてのジョイントのモーションから、細かい震えを除去します。</translation>
    </message>
    <message>
        <source>Mend Glitches…</source>
        <translation>グリッチを修復…</translation>
    </message>
    <message>
        <source>Drop Calibration Frame</source>
        <translation>校正フレームを除去</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translation>ループを作成</translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop with root motion.</source>
        <translation>クリップの最適なサイクルを、ルートモーション付きの継ぎ目のないループとして追加します。</translation>
    </message>
    <message>
        <source>Loop in Place</source>
        <translation>その場でループ</translation>
    </message>
    <message>
        <source>Adds the clip&apos;s best cycle as a seamless loop that stays on the spot.</source>
        <translation>クリップの最適なサイクルを、その場で動く継ぎ目のないループとして追加します。</translation>
    </message>
    <message>
        <source>Make Loop with Options…</source>
        <translation>オプションを指定してループを作成…</translation>
    </message>
    <message>
        <source>The clip that Join fades into</source>
        <translation>「連結」でフェードする先のクリップ</translation>
    </message>
    <message>
        <source>Join To…</source>
        <translation>連結…</translation>
    </message>
    <message>
        <source>Adds a clip that plays this one and fades into the one chosen on the Takes page.</source>
        <translation>このクリップから、「テイク」ページで選んだクリップへフェードするクリップを追加します。</translation>
    </message>
    <message>
        <source>Retarget Takes</source>
        <translation>テイクをリターゲット</translation>
    </message>
    <message>
        <source>Takes (%1)</source>
        <translation>テイク (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Clear Limbs…</source>
        <translation>手足のめり込みを除去…</translation>
    </message>
</context>
<context>
    <name>sinew::TargetPoseList</name>
    <message>
        <source>Go to a frame of any clip and add its pose. It takes two or more.</source>
        <translation>任意のクリップのフレームに移動して、そのポーズを追加してください。2つ以上必要です。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>When the new clip reaches the chosen pose, in seconds</source>
        <translation>新しいクリップが選択したポーズに到達する時間 (秒)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Reach it at</source>
        <translation>到達時間</translation>
    </message>
    <message>
        <source>Poses to pass through</source>
        <translation>経由するポーズ</translation>
    </message>
    <message>
        <source>The poses, in order. Click one to see it.</source>
        <translation>ポーズを順に並べています。クリックすると表示します。</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1の%2秒</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1秒: %2</translation>
    </message>
    <message>
        <source>Removes the chosen pose from the list.</source>
        <translation>選択したポーズをリストから削除します。</translation>
    </message>
    <message>
        <source>Add a pose first.</source>
        <translation>先にポーズを追加してください。</translation>
    </message>
</context>
<context>
    <name>sinew::ThicknessView</name>
    <message>
        <source>Colour by thickness</source>
        <translation>太さで色分け</translation>
    </message>
    <message>
        <source>Red is thinner than in the bind pose, and blue is thicker.</source>
        <translation>赤はバインドポーズより細く、青は太い部分です。</translation>
    </message>
    <message>
        <source>Show Before</source>
        <translation>改善前を表示</translation>
    </message>
    <message>
        <source>Shows the skin without its improvement, in any pose, until the next edit.</source>
        <translation>次の編集まで、どのポーズでも改善前のスキンを表示します。</translation>
    </message>
    <message>
        <source>%1% thinner</source>
        <translation>%1% 細い</translation>
    </message>
    <message>
        <source>%1% thicker</source>
        <translation>%1% 太い</translation>
    </message>
    <message>
        <source>How the flesh&apos;s thickness differs from the bind pose&apos;s, in the worst fiftieth of the skin.</source>
        <translation>スキンの最も悪い 2% で、太さがバインドポーズとどれだけ違うかを示します。</translation>
    </message>
    <message>
        <source>In this pose</source>
        <translation>このポーズ</translation>
    </message>
    <message>
        <source>Thinner by</source>
        <translation>細くなった割合</translation>
    </message>
    <message>
        <source>Thicker by</source>
        <translation>太くなった割合</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Measuring thickness</source>
        <translation>太さを測定中</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Show After</source>
        <translation>改善後を表示</translation>
    </message>
    <message>
        <source>Play a clip, or bend a joint, to see where the flesh loses its shape.</source>
        <translation>クリップを再生するかジョイントを曲げると、形が崩れる場所がわかります。</translation>
    </message>
    <message>
        <source>Bind a mesh first.</source>
        <translation>先にメッシュをバインドしてください。</translation>
    </message>
</context>
<context>
    <name>sinew::TimeView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Pose a joint or press %1, and a clip starts here.</source>
        <translation>ジョイントにポーズを付けるか%1を押すと、ここにクリップが作成されます。</translation>
    </message>
    <message>
        <source>Choose a clip on the left to play it.</source>
        <translation>再生するクリップを左側で選択してください。</translation>
    </message>
</context>
<context>
    <name>sinew::Timeline</name>
    <message>
        <source>Tall Key Editor</source>
        <translation>キーエディターを拡大</translation>
    </message>
    <message>
        <source>Gives the key editors most of the window.</source>
        <translation>キーエディターをウィンドウの大部分に広げます。</translation>
    </message>
    <message>
        <source>Go to the Animate workspace first.</source>
        <translation>先に「アニメート」ワークスペースに切り替えてください。</translation>
    </message>
</context>
<context>
    <name>sinew::ToolBox</name>
    <message>
        <source>Select Tool</source>
        <translation>選択ツール</translation>
    </message>
    <message>
        <source>Click or drag a box to select.</source>
        <translation>クリックするか、矩形をドラッグして選択します。</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation>移動ツール</translation>
    </message>
    <message>
        <source>Move the selection by its handles.</source>
        <translation>ハンドルで選択対象を移動します。</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation>回転ツール</translation>
    </message>
    <message>
        <source>Turn the selection by its rings.</source>
        <translation>リングで選択対象を回転します。</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation>スケールツール</translation>
    </message>
    <message>
        <source>Scale the selection along its own axes.</source>
        <translation>選択対象をローカル軸に沿ってスケールします。</translation>
    </message>
    <message>
        <source>Go to Rig, Skin or Animate first.</source>
        <translation>先に「リグ」「スキン」「アニメート」のいずれかに切り替えてください。</translation>
    </message>
    <message>
        <source>Select something that is not locked first.</source>
        <translation>先にロックされていない対象を選択してください。</translation>
    </message>
    <message>
        <source>Follows the mouse until a click. X, Y and Z constrain it, and digits give the amount.</source>
        <translation>クリックするまでマウスに追従します。X、Y、Zで軸を限定し、数字で量を指定できます。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
</context>
<context>
    <name>sinew::TransformDrag</name>
    <message>
        <source>X, Y, Z: along an axis · Shift+X, Y, Z: in a plane · Type an amount · Ctrl: steps · Enter or click: done · Esc: cancel</source>
        <translation>X、Y、Z: 軸に限定 · Shift+X、Y、Z: 平面に限定 · 数値を入力 · Ctrl: ステップ · Enter/クリック: 確定 · Esc: キャンセル</translation>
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
        <translation>%1 (入力: %2)</translation>
    </message>
</context>
<context>
    <name>sinew::TransformSection</name>
    <message>
        <source>Position in the parent&apos;s space, in metres</source>
        <translation>親空間での位置 (メートル)</translation>
    </message>
    <message>
        <source>Rotation, in degrees</source>
        <translation>回転 (度)</translation>
    </message>
    <message>
        <source>Axis of rotation</source>
        <translation>回転軸</translation>
    </message>
    <message>
        <source>Angle about the axis, in degrees</source>
        <translation>軸回りの角度 (度)</translation>
    </message>
    <message>
        <source>The quaternion&apos;s W</source>
        <translation>クォータニオンのW</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>The order in which the angles apply. Changing it keeps the motion.</source>
        <translation>角度を適用する順序。変更してもモーションは保たれます。</translation>
    </message>
    <message>
        <source>How the rotation is shown</source>
        <translation>回転の表示形式</translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation>オイラー角</translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation>軸と角度</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>クォータニオン</translation>
    </message>
    <message>
        <source>Near gimbal lock: two of the angles turn about almost the same axis. Another order avoids it.</source>
        <translation>ジンバルロックに近い状態です。2つの角度の回転軸がほぼ重なっています。回転順序を変えると回避できます。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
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
        <translation>オフセット</translation>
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
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Click a transition first.</source>
        <translation>先に遷移をクリックしてください。</translation>
    </message>
    <message>
        <source>Loops a second either side of the transition in the 3D view.</source>
        <translation>遷移の前後1秒ずつを3Dビューでループ再生します。</translation>
    </message>
    <message>
        <source>Keeps the graph from using this transition, or allows it again.</source>
        <translation>グラフでこの遷移を使うことを禁止するか、再び許可します。</translation>
    </message>
    <message>
        <source>Click a transition to see it.</source>
        <translation>遷移をクリックすると表示されます。</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1の%2秒</translation>
    </message>
    <message>
        <source>From %1
to %2</source>
        <translation>遷移元: %1
遷移先: %2</translation>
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
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>最初のフレーム</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>最後のフレーム</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Of the selection, or with none of any node.</source>
        <translation>選択対象のキーに移動します。未選択の場合はすべてのノードが対象です。</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>前のキー</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>次のキー</translation>
    </message>
    <message>
        <source>The current frame (Left and Right)</source>
        <translation>現在のフレーム (←/→)</translation>
    </message>
    <message>
        <source>The clip&apos;s first frame</source>
        <translation>クリップの開始フレーム</translation>
    </message>
    <message>
        <source>The clip&apos;s last frame</source>
        <translation>クリップの終了フレーム</translation>
    </message>
    <message>
        <source>Frames a second. Keys keep their times in seconds.</source>
        <translation>1秒あたりのフレーム数。キーの時間 (秒) は変わりません。</translation>
    </message>
    <message>
        <source>How fast it plays: 1 is real time, and below 0 is backwards. The clip does not change.</source>
        <translation>再生速度。1は実時間、0未満は逆再生です。クリップ自体は変わりません。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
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
        <translation>クリック: 尻尾や触手の描画を開始 (チェーンは選択したジョイントの子になります)</translation>
    </message>
    <message>
        <source>Click: next point · Drag a point: reshape · Backspace: remove the last · Enter or right-click: done · Esc: cancel</source>
        <translation>クリック: 次の点 · 点をドラッグ: 形を変更 · Backspace: 最後の点を削除 · Enter/右クリック: 確定 · Esc: キャンセル</translation>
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
        <translation>根元の半径 (メートル)</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>先端</translation>
    </message>
    <message>
        <source>The radius at the tip, in metres</source>
        <translation>先端の半径 (メートル)</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>ボーン数</translation>
    </message>
    <message>
        <source>The number of bones in the chain</source>
        <translation>チェーンのボーン数</translation>
    </message>
</context>
<context>
    <name>sinew::VectorField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sinew::VertexTool</name>
    <message>
        <source>Drag: select vertices · Click: a whole piece, or nothing · Shift: add · Ctrl: remove · + and −: grow and shrink</source>
        <translation>ドラッグ: 頂点を選択 · クリック: パーツ全体を選択/選択解除 · Shift: 追加 · Ctrl: 除外 · +/−: 拡大/縮小</translation>
    </message>
    <message>
        <source>What a drag draws</source>
        <translation>ドラッグで描く選択範囲の形</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
</context>
<context>
    <name>sinew::ViewingActions</name>
    <message>
        <source>%1 Workspace</source>
        <translation>%1ワークスペース</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメート</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>選択対象にフォーカス</translation>
    </message>
    <message>
        <source>With nothing selected, frames everything.</source>
        <translation>未選択の場合は全体にフォーカスします。</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>全体にフォーカス</translation>
    </message>
    <message>
        <source>Without perspective. Again looks from the other side.</source>
        <translation>平行投影で表示します。もう一度実行すると反対側から表示します。</translation>
    </message>
    <message>
        <source>Front View</source>
        <translation>正面ビュー</translation>
    </message>
    <message>
        <source>Side View</source>
        <translation>側面ビュー</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>上面ビュー</translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation>透視投影/平行投影</translation>
    </message>
    <message>
        <source>Maya-Style Navigation</source>
        <translation>Maya式ナビゲーション</translation>
    </message>
    <message>
        <source>Alt with the left, middle and right button orbits, pans and zooms.</source>
        <translation>Altを押しながら、左ボタンで回転、中ボタンでパン、右ボタンでズームします。</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>ワイヤーフレーム</translation>
    </message>
    <message>
        <source>Draws the meshes&apos; edges.</source>
        <translation>メッシュのエッジを表示します。</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>X線表示</translation>
    </message>
    <message>
        <source>Makes the meshes see-through.</source>
        <translation>メッシュを半透明にします。</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Draws the skeleton over the meshes.</source>
        <translation>メッシュの手前にスケルトンを表示します。</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>ローカル軸</translation>
    </message>
    <message>
        <source>Draws each joint&apos;s own X, Y and Z.</source>
        <translation>各ジョイントのローカルのX、Y、Z軸を表示します。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Writes each joint&apos;s name beside it.</source>
        <translation>各ジョイントの横に名前を表示します。</translation>
    </message>
    <message>
        <source>All Joints&apos; Weights</source>
        <translation>全ジョイントのウェイト</translation>
    </message>
    <message>
        <source>In the Skin workspace, shows every joint in its own colour.</source>
        <translation>「スキン」ワークスペースで、すべてのジョイントを色分けして表示します。</translation>
    </message>
    <message>
        <source>Split View</source>
        <translation>ビューを分割</translation>
    </message>
    <message>
        <source>Goes from one view to two, to four and back. Each has its own camera.</source>
        <translation>ビューを1つ、2つ、4つと切り替えます。それぞれにカメラがあります。</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>クレイ</translation>
    </message>
    <message>
        <source>Shows the form alone, with its folds darkened, in place of the materials.</source>
        <translation>マテリアルの代わりに、くぼみを暗くして形だけを表示します。</translation>
    </message>
    <message>
        <source>Mark Clipping</source>
        <translation>めり込みを表示</translation>
    </message>
    <message>
        <source>Shows in red where the skin passes through the floor or itself.</source>
        <translation>スキンが床や自身を突き抜ける箇所を赤で表示します。</translation>
    </message>
    <message>
        <source>Grid and Shadow</source>
        <translation>グリッドと影</translation>
    </message>
    <message>
        <source>Full Quality While Moving</source>
        <translation>動作中も高画質</translation>
    </message>
    <message>
        <source>When this is off, smooth edges, folds and outlines wait until the view is at rest.</source>
        <translation>オフの場合、滑らかな縁、くぼみ、輪郭はビューが静止してから描画されます。</translation>
    </message>
</context>
<context>
    <name>sinew::ViewingAids</name>
    <message>
        <source>Onion Skins</source>
        <translation>オニオンスキン</translation>
    </message>
    <message>
        <source>Shows earlier poses in red and later ones in green.</source>
        <translation>前のポーズを赤、後のポーズを緑で表示します。</translation>
    </message>
    <message>
        <source>How far apart the onion skins are</source>
        <translation>オニオンスキンの間隔</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1フレーム</translation>
    </message>
    <message>
        <source>2 frames</source>
        <translation>2フレーム</translation>
    </message>
    <message>
        <source>4 frames</source>
        <translation>4フレーム</translation>
    </message>
    <message>
        <source>Pin Ghost</source>
        <translation>ゴーストを固定</translation>
    </message>
    <message>
        <source>Keeps this frame&apos;s pose in view, in every clip.</source>
        <translation>このフレームのポーズをどのクリップでも表示し続けます。</translation>
    </message>
    <message>
        <source>Unpin Ghosts</source>
        <translation>ゴーストの固定を解除</translation>
    </message>
    <message>
        <source>Removes every pinned ghost.</source>
        <translation>固定したゴーストをすべて消します。</translation>
    </message>
    <message>
        <source>No ghost is pinned.</source>
        <translation>固定されたゴーストはありません。</translation>
    </message>
    <message>
        <source>Drag Tool</source>
        <translation>ドラッグツール</translation>
    </message>
    <message>
        <source>Drag any joint, and the chain above it follows. It also drags the keys of a trail.</source>
        <translation>ジョイントをドラッグすると上位のチェーンが追従します。軌跡のキーもドラッグできます。</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Shows the selection&apos;s path. The Drag tool moves its keys.</source>
        <translation>選択対象の軌跡を表示します。ドラッグツールでキーを動かせます。</translation>
    </message>
    <message>
        <source>Pin Trail on a Point</source>
        <translation>点に軌跡を固定</translation>
    </message>
    <message>
        <source>Then click any point of a mesh, such as a sword&apos;s tip.</source>
        <translation>続けて、剣先などメッシュ上の点をクリックします。</translation>
    </message>
    <message>
        <source>Pin Trail</source>
        <translation>軌跡を固定</translation>
    </message>
    <message>
        <source>Keeps the selection&apos;s path in view, whatever is selected.</source>
        <translation>選択を変えても、この選択対象の軌跡を表示し続けます。</translation>
    </message>
    <message>
        <source>Unpin Trails</source>
        <translation>軌跡の固定を解除</translation>
    </message>
    <message>
        <source>Removes the selection&apos;s pinned trails or, if it has none, all.</source>
        <translation>選択対象の固定した軌跡を消します。なければすべて消します。</translation>
    </message>
    <message>
        <source>No trail is pinned.</source>
        <translation>固定された軌跡はありません。</translation>
    </message>
    <message>
        <source>Pins a ghost of another clip, which plays along with this one.</source>
        <translation>このクリップと一緒に再生される、別のクリップのゴーストを固定します。</translation>
    </message>
    <message>
        <source>Of a clip…</source>
        <translation>クリップから…</translation>
    </message>
</context>
<context>
    <name>sinew::Viewport</name>
    <message>
        <source>Meshes cannot be drawn, because this computer does not offer OpenGL 3.3.
Update the graphics driver. Opening, saving and exporting still work.</source>
        <translation>このコンピューターではOpenGL 3.3を使用できないため、メッシュを描画できません。
グラフィックスドライバーを更新してください。開く、保存、エクスポートは引き続き使用できます。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3Dビュー</translation>
    </message>
    <message>
        <source>Middle drag: orbit · Shift+middle: pan</source>
        <translation>中ボタンドラッグ: 視点回転 · Shift+中ボタン: パン</translation>
    </message>
    <message>
        <source>Alt+drag: orbit · Alt+middle: pan</source>
        <translation>Alt+ドラッグ: 視点回転 · Alt+中ボタン: パン</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透視投影</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>左側面</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右側面</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>%1 · grid %L2 m</source>
        <translation>%1 · グリッド %L2 m</translation>
    </message>
    <message>
        <source>Drop a model here, or press %1 to open one.</source>
        <translation>ここにモデルをドロップするか、%1で開いてください。</translation>
    </message>
</context>
<context>
    <name>sinew::WeightLane</name>
    <message>
        <source>Weight keys</source>
        <translation>ウェイトのキー</translation>
    </message>
    <message>
        <source>The layer&apos;s weight through the clip. Click a key to go to it.</source>
        <translation>クリップ全体でのレイヤーのウェイトです。キーをクリックするとそこへ移動します。</translation>
    </message>
</context>
</TS>
