function love.conf(settings)
    settings.identity = "tilestride-example"
    settings.window.title = "Tilestride"
    settings.modules.audio = false
end
