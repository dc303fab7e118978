hexplanet_part(mesh
  PUBLIC hexplanet::world
  PRIVATE TBB::tbb fmt::fmt
  SHARES look/ marks/ solids/ surface/prism surface/surface
         patches/distant_texture patches/patch_ patches/prism_patch patches/prop_model
         rigs/camera_rig
         views/camera views/picking views/scene views/scenic_place views/test_scenes views/view)
