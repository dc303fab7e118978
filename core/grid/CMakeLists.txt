hexplanet_part(grid PUBLIC glm::glm)
