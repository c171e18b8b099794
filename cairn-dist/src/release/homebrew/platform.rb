  on_${os} do
    on_${homebrew.cpu} do
      url "${url}"
      sha256 "${sha256}"
    end
  end
