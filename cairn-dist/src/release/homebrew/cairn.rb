class Cairn < Formula
  desc "${summary}"
  homepage "${release.url}"
  version "${project.version}"
  license all_of: ["MIT", "GPL-2.0-only" => { with: "Classpath-exception-2.0" }]

${homebrew.platforms}

  # The runtime's libraries find one another by these paths.
  preserve_rpath

  def install
    libexec.install Dir["*"]
    # Agents' settings hold this path, so it must outlive the version.
    inreplace libexec/"bin/cairn", "cairn.launcher=$launcher", "cairn.launcher=#{opt_libexec}/bin/cairn"
    bin.install_symlink libexec/"bin/cairn", libexec/"bin/cairn-mcp-server"
    bash_completion.install_symlink libexec/"completions/cairn.bash" => "cairn"
  end

  test do
    system bin/"cairn", "init", "--yes"
    system bin/"cairn", "decide", "Keep REST", "--why", "Clients cache by URL", "--rejected", "GraphQL"
    assert_match "Keep REST", shell_output("#{bin}/cairn context --task 'Add a GraphQL endpoint'")
  end
end
